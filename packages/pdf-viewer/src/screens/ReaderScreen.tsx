import { buttonLook, Icon, type Hosted } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { TWO_BARS } from '../components/breakpoints';
import { PdfViewer } from '../components/PdfViewer';
import type { PdfViewerProps } from '../components/PdfViewerProps';

export type ReaderScreenProps = Required<Pick<PdfViewerProps, 'title' | 'src' | 'assetsUrl'>> &
  Pick<PdfViewerProps, 'spreads' | 'zoom'> & {
    /** The contents page of the same book as web pages. */
    webHref?: string;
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

export default function ReaderScreen({ host, webHref, ...props }: Hosted<ReaderScreenProps>): ReactElement {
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
          <host.SaveOffline href={props.src} />
        </>
      }
      commands={webHref ? [{ label: 'Web edition', run: () => host.goTo(webHref) }] : []}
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
