import type { LinkProps } from '@site/primitives';
import { useContext, type MouseEvent, type ReactElement, type SyntheticEvent } from 'react';
import { LinkActions } from './context';

const FILE_NAME = /\.(pdf|png|jpe?g|webp|avif|gif|svg|txt|json)$/i;

/** The others ask the browser for a new tab, a new window or a download. */
function isPlainClick({ button, altKey, ctrlKey, metaKey, shiftKey }: MouseEvent): boolean {
  return button === 0 && !(altKey || ctrlKey || metaKey || shiftKey);
}

/**
 * A link to a whole address. A page's code and data are fetched on hover, focus or touch.
 * It reads nothing of the location, so an index's links are not drawn again on every key.
 */
export function SiteLink({ href, ...anchor }: LinkProps): ReactElement {
  const { prefetch, navigate } = useContext(LinkActions);
  const pathname = href.replace(/[?#].*/s, '');
  const isPage =
    pathname.startsWith(import.meta.env.BASE_URL) && !pathname.startsWith('//') && !FILE_NAME.test(pathname);
  if (!isPage || anchor.target) return <a {...anchor} href={href} />;

  const andPrefetch =
    <Event extends SyntheticEvent>(handler?: (event: Event) => void) =>
    (event: Event) => {
      prefetch(pathname);
      handler?.(event);
    };

  function follow(event: MouseEvent<HTMLAnchorElement>): void {
    anchor.onClick?.(event);
    if (event.defaultPrevented || !isPlainClick(event)) return;
    event.preventDefault();
    navigate(href, { replace: event.currentTarget.href === location.href });
  }

  return (
    <a
      {...anchor}
      href={href}
      onClick={follow}
      // A touch enters the link as it lands.
      onPointerEnter={andPrefetch(anchor.onPointerEnter)}
      onFocus={andPrefetch(anchor.onFocus)}
    />
  );
}
