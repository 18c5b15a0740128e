import { Link, LinkProvider, PageTitle, type LinkComponent } from '@site/primitives';
import type { ReactElement } from 'react';
import { MessageCard } from './MessageCard';

export interface NotFoundProps {
  homeHref: string;
  /** Says that the address could not be fetched, rather than that nothing is there. @default false */
  isOffline?: boolean;
  /** @default 'a' */
  linkComponent?: LinkComponent;
}

export function NotFound({ homeHref, isOffline, linkComponent }: NotFoundProps): ReactElement {
  return (
    <LinkProvider linkComponent={linkComponent}>
      <MessageCard>
        <PageTitle>{isOffline ? 'Not available offline' : 'Page not found'}</PageTitle>
        <p>
          {isOffline
            ? 'This file is not kept on this device. Reload when you have a connection. To keep a book, press the cloud button in its reader.'
            : 'There is nothing at this address. The page may have moved, or a capital letter may be missing.'}
        </p>
        <Link href={homeHref} data-variant="solid">
          Go to the home page
        </Link>
      </MessageCard>
    </LinkProvider>
  );
}
