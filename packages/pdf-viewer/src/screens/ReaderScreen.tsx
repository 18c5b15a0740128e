import { buttonLook, Icon, token, type Hosted } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { TWO_BARS } from '../components/breakpoints';
import { PdfViewer } from '../components/PdfViewer';
import type { PdfViewerProps } from '../components/PdfViewerProps';
import { ICONS } from '../components/toolbar/icons';

export type ReaderScreenProps = Required<Pick<PdfViewerProps, 'title' | 'src' | 'assetsUrl'>> &
  Pick<PdfViewerProps, 'spreads' | 'zoom'> & {
    /** The contents page of the same book as web pages. */
    webHref?: string;
    /** The sheet that goes with the book. */
    sheet?: { title: string; href: string };
  };

const TEXT_ICON = 'M4 6h16M4 10h16M4 14h16M4 18h9';

const WebLink = styled.a`
  ${buttonLook}
`;

const ToolbarLink = styled(WebLink)`
  flex: none;
  padding-inline: 8px;
  font-size: 13px;
  @container pdf-viewer (width < 900px) {
    svg,
    span {
      display: none;
    }
  }
  /* One narrow bar has no room for it, and the menu has it too. */
  @container pdf-viewer (width < 830px) {
    display: none;
  }
  ${TWO_BARS} {
    display: inline-flex;
  }
`;

const ROOM_FOR_SHEET = '@container pdf-viewer (width >= 1100px)';

const SheetInToolbar = styled(WebLink)`
  display: none;
  flex: none;
  padding-inline: 8px;
  font-size: 13px;
  ${ROOM_FOR_SHEET} {
    display: inline-flex;
  }
`;

const SheetInBanner = styled(WebLink)`
  && {
    flex: none;
    min-height: 36px;
    border-width: 0 0 1px;
    border-radius: 0;
    outline-offset: -2px;
    background: ${token('tint')};
  }
  ${ROOM_FOR_SHEET} {
    display: none;
  }
  /* A phone on its side needs the height, and the menu has it too. */
  @container pdf-viewer (height < 400px) {
    display: none;
  }
`;

export default function ReaderScreen({
  host,
  webHref,
  sheet,
  ...props
}: Hosted<ReaderScreenProps>): ReactElement {
  const others = [...(webHref ? [{ title: 'Web edition', href: webHref }] : []), ...(sheet ? [sheet] : [])];
  return (
    <PdfViewer
      {...props}
      titleAs="h1"
      fragment={host.hash}
      // So that choosing a search result again goes back to it.
      navigationKey={host.navigationKey}
      visitId={host.navigationKey}
      ownsPage
      actions={
        <>
          {webHref && (
            <ToolbarLink as={host.Link} href={webHref} aria-label="Web edition" data-variant="quiet">
              <Icon path={TEXT_ICON} />
              Web <span>edition</span>
            </ToolbarLink>
          )}
          {sheet && (
            <SheetInToolbar as={host.Link} href={sheet.href} aria-label={sheet.title} data-variant="quiet">
              <Icon path={ICONS.person} />
              Sheet
            </SheetInToolbar>
          )}
          <host.SaveOffline href={props.src} />
        </>
      }
      banner={
        sheet && (
          <SheetInBanner as={host.Link} href={sheet.href}>
            <Icon path={ICONS.person} />
            {sheet.title}
            <Icon path={ICONS.right} />
          </SheetInBanner>
        )
      }
      commands={others.map(({ title, href }) => ({ label: title, run: () => host.goTo(href) }))}
      alternatives={
        webHref && (
          <WebLink as={host.Link} href={webHref}>
            Read it as web pages
          </WebLink>
        )
      }
    />
  );
}
