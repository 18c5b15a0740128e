import type { Hosted } from '@site/primitives';
import { useEffect, useMemo, type ReactElement } from 'react';
import { RecipeIndex } from '../components/browse/RecipeIndex';
import { filtersFromQuery, filtersToQuery } from '../core/browse/filters';
import type { KeywordIndex, RecipeSummary } from '../core/browse/summary';
import { rememberFilters } from '../stores/browsing';

interface Props {
  recipes: RecipeSummary[];
  keywordsHref: string;
  shoppingListHref: string;
  mealPlanHref: string;
}

export default function RecipeIndexScreen({ keywordsHref, host, ...props }: Hosted<Props>): ReactElement {
  const { query, setQuery } = host;
  const filters = useMemo(() => filtersFromQuery(query), [query]);
  useEffect(() => rememberFilters(filtersToQuery(filters).toString()), [filters]);

  async function loadKeywords(): Promise<KeywordIndex> {
    const response = await fetch(keywordsHref);
    if (!response.ok) throw new Error(`${keywordsHref} answered ${response.status}.`);
    return (await response.json()) as KeywordIndex;
  }

  return (
    <RecipeIndex
      {...props}
      loadKeywords={loadKeywords}
      filters={filters}
      onFiltersChange={(next) => setQuery(filtersToQuery(next))}
      visitId={host.navigationKey}
      linkComponent={host.Link}
    />
  );
}
