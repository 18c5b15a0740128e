import type { Hosted } from '@site/primitives';
import type { ReactElement } from 'react';
import { EntryFinder, type EntryFinderProps } from '../components/book/EntryFinder';

export default function EntryFinderScreen({ host, ...props }: Hosted<EntryFinderProps>): ReactElement {
  return (
    <EntryFinder
      {...props}
      query={host.query.toString()}
      onQueryChange={(query) => host.setQuery(new URLSearchParams(query))}
      linkComponent={host.Link}
    />
  );
}
