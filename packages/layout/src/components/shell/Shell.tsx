import { Icon, Link, LinkProvider, VisuallyHidden, type LinkComponent } from '@site/primitives';
import { useRef, type MouseEvent, type ReactElement, type ReactNode } from 'react';
import type { Hobby, SidebarContent } from '../../core/navigation';
import { ICONS } from '../icons';
import { Theme } from '../theme';
import {
  Brand,
  Drawer,
  DrawerToggle,
  Frame,
  Header,
  LoadingBar,
  Main,
  ShellGlobals,
  SkipLink,
} from './shellStyles';
import { Sidebar } from './Sidebar';
import { useDrawer } from './useDrawer';

export interface ShellProps {
  siteTitle: string;
  homeHref: string;
  /** A square picture to show beside the site's title. */
  iconSrc?: string;
  sidebar: SidebarContent;
  /** The address of the page being shown. */
  currentHref?: string;
  /** Chooses the accent colour. */
  hobby?: Hobby;
  /** Gives the page the whole content area, at exactly the window's height. @default false */
  fillsWindow?: boolean;
  /** Shows that the next page is on its way. @default false */
  isLoading?: boolean;
  /** A slot beside the site's title, for a search button. */
  actions?: ReactNode;
  /** A slot after the page, for what floats over every page. */
  overlays?: ReactNode;
  /** @default 'a' */
  linkComponent?: LinkComponent;
  children: ReactNode;
}

/** The frame around every page. It sets the theme, and shows the sidebar as a drawer on narrow screens. */
export function Shell(props: ShellProps): ReactElement {
  const { siteTitle, homeHref, iconSrc, sidebar, currentHref, linkComponent } = props;
  const { toggleRef, close } = useDrawer();
  const mainRef = useRef<HTMLElement>(null);

  function closeAfterChoice({ target }: MouseEvent): void {
    if ((target as Element).closest('a, button')) close();
  }

  function skipToContent(event: MouseEvent): void {
    // Following the link would replace a fragment that the page keeps its place in.
    event.preventDefault();
    mainRef.current?.focus();
  }

  return (
    <LinkProvider linkComponent={linkComponent}>
      <Frame data-hobby={props.hobby}>
        <Theme />
        <ShellGlobals />
        <Header onClick={closeAfterChoice}>
          <SkipLink href="#content" onClick={skipToContent}>
            Skip to content
          </SkipLink>
          <DrawerToggle ref={toggleRef} data-drawer suppressHydrationWarning>
            <summary>
              <Icon path={ICONS.menu} />
              <VisuallyHidden>Menu</VisuallyHidden>
            </summary>
          </DrawerToggle>
          <Brand>
            <Link href={homeHref} aria-current={currentHref === homeHref ? 'page' : undefined}>
              {iconSrc && <img src={iconSrc} alt="" width={44} height={44} loading="lazy" />}
              {siteTitle}
            </Link>
          </Brand>
          {props.actions}
          <Drawer>
            <Sidebar {...sidebar} currentHref={currentHref} />
          </Drawer>
        </Header>
        {/* Tabbing out of the drawer closes it, so that it never covers what has focus. */}
        <Main id="content" ref={mainRef} onFocus={close} tabIndex={-1} data-fills-window={props.fillsWindow}>
          {props.children}
        </Main>
        <LoadingBar data-loading={props.isLoading} />
        {props.overlays}
      </Frame>
    </LinkProvider>
  );
}
