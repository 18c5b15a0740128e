import { ErrorBoundary, SearchDialog } from '@site/layout';
import type { SearchIndexData } from '@site/layout/core';
import { useContext, type ReactElement } from 'react';
import { hrefOf, searchIndexPathOf } from '../addresses';
import { LinkActions } from './navigation/context';
import { LostFileError, reloadOnceIfLost } from './navigation/lostFiles';
import { inTurn } from './navigation/useSearchStep';
import { readSiteData } from './siteData';

async function loadIndex(): Promise<SearchIndexData> {
  const response = await fetch(
    hrefOf(import.meta.env.BASE_URL, searchIndexPathOf(readSiteData().site.codeVersion)),
  );
  if (response.status === 404) reloadOnceIfLost(new LostFileError());
  if (!response.ok) throw new Error(`The search index could not be fetched (status ${response.status}).`);
  return (await response.json()) as SearchIndexData;
}

export function SiteSearch({ hint, onClose }: { hint?: string; onClose: () => void }): ReactElement {
  const { navigate } = useContext(LinkActions);
  return (
    <ErrorBoundary
      fallback={null}
      onError={(error) => {
        onClose();
        inTurn(() => reloadOnceIfLost(error));
      }}
    >
      <SearchDialog
        loadIndex={loadIndex}
        onClose={onClose}
        onNavigate={(href) => inTurn(() => navigate(href))}
        hint={hint}
      />
    </ErrorBoundary>
  );
}
