import { Link, LinkProvider, PageTitle, type LinkComponent } from '@site/primitives';
import type { ReactElement } from 'react';
import { MessageCard } from './MessageCard';

export interface NotFoundProps {
  homeHref: string;
  /** @default 'a' */
  linkComponent?: LinkComponent;
}

export function NotFound({ homeHref, linkComponent }: NotFoundProps): ReactElement {
  return (
    <LinkProvider linkComponent={linkComponent}>
      <MessageCard>
        <PageTitle>Page not found</PageTitle>
        <p>There is nothing at this address. The page may have moved, or a capital letter may be missing.</p>
        <Link href={homeHref} data-variant="solid">
          Go to the home page
        </Link>
      </MessageCard>
    </LinkProvider>
  );
}
