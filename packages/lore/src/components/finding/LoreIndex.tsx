import { LinkProvider, type LinkComponent } from '@site/primitives';
import type { ReactElement } from 'react';
import type { Listing, Whereabouts } from '../../core/views';
import { ReadingLayout } from '../article/ReadingLayout';
import { Directory } from './Directory';

export interface LoreIndexProps {
  title: string;
  description?: string;
  listing: Listing;
  whereabouts?: Whereabouts;
  /** @default 'a' */
  linkComponent?: LinkComponent;
}

/** A page that only leads to others: a world's front page, a folder's or a tag's. */
export function LoreIndex({ listing, linkComponent, ...page }: LoreIndexProps): ReactElement {
  return (
    <LinkProvider linkComponent={linkComponent}>
      <ReadingLayout {...page} contents={[]} after={<Directory listing={listing} />} />
    </LinkProvider>
  );
}
