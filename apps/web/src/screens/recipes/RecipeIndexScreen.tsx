import { RecipeIndex } from '@site/recipes';
import { filtersFromQuery, filtersToQuery, type KeywordIndex, type RecipeSummary } from '@site/recipes/core';
import { useMemo, type ReactElement } from 'react';
import { SiteLink } from '../../navigation/SiteLink';
import { useUrlQuery } from '../../navigation/useUrlQuery';

interface Props {
  recipes: RecipeSummary[];
  keywordsHref: string;
  shoppingListHref: string;
}

export default function RecipeIndexScreen({ keywordsHref, ...props }: Props): ReactElement {
  const [query, setQuery] = useUrlQuery();
  const filters = useMemo(() => filtersFromQuery(query), [query]);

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
      linkComponent={SiteLink}
    />
  );
}
