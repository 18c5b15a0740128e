import { Link, type LinkProps } from '@site/primitives';
import type { ReactElement } from 'react';
import type { Destination } from '../core/navigation';

type Props = Omit<LinkProps, 'ref'> & Destination;

/** The host's link for a page, and a plain new-tab link for anything else. */
export function DestinationLink({ opensNewTab, children, ...anchor }: Props): ReactElement {
  if (!opensNewTab) return <Link {...anchor}>{children}</Link>;
  return (
    <a {...anchor} target="_blank" rel="noopener noreferrer" aria-description="Opens in a new tab">
      {children}
    </a>
  );
}
