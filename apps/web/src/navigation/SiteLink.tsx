import type { LinkProps } from '@site/primitives';
import { useContext, type ReactElement, type SyntheticEvent } from 'react';
import { Link } from 'react-router-dom';
import { Prefetch } from './context';

const FILE_NAME = /\.(pdf|png|jpe?g|webp|svg|txt|json)$/i;

/** A link to a whole address. A page's code and data are fetched on hover, focus or touch. */
export function SiteLink({ href, ...anchor }: LinkProps): ReactElement {
  const prefetch = useContext(Prefetch);
  const pathname = href.replace(/[?#].*/s, '');
  const isPage =
    pathname.startsWith(import.meta.env.BASE_URL) && !pathname.startsWith('//') && !FILE_NAME.test(pathname);
  if (!isPage) return <a {...anchor} href={href} />;

  const andPrefetch =
    <Event extends SyntheticEvent>(handler?: (event: Event) => void) =>
    (event: Event) => {
      prefetch(pathname);
      handler?.(event);
    };

  return (
    <Link
      {...anchor}
      to={href}
      // A touch enters the link as it lands.
      onPointerEnter={andPrefetch(anchor.onPointerEnter)}
      onFocus={andPrefetch(anchor.onFocus)}
    />
  );
}
