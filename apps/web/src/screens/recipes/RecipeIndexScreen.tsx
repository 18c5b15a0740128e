import { RecipeIndex } from '@site/recipes';
import { filtersFromQuery, filtersToQuery, type KeywordIndex, type RecipeSummary } from '@site/recipes/core';
import { useCallback, type ReactElement } from 'react';
import { SiteLink } from '../../navigation/SiteLink';
import { useUrlQuery } from '../../navigation/useUrlQuery';

interface Props {
  recipes: RecipeSummary[];
  keywordsHref: string;
  shoppingListHref: string;
}

export default function RecipeIndexScreen({ keywordsHref, ...props }: Props): ReactElement {
  const [query, setQuery] = useUrlQuery();
  const loadKeywords = useCallback(async () => {
    const response = await fetch(keywordsHref);
    if (!response.ok) throw new Error(`${keywordsHref} answered ${response.status}.`);
    return (await response.json()) as KeywordIndex;
  }, [keywordsHref]);

  return (
    <RecipeIndex
      {...props}
      loadKeywords={loadKeywords}
      filters={filtersFromQuery(query)}
      onFiltersChange={(filters) => setQuery(filtersToQuery(filters))}
      linkComponent={SiteLink}
    />
  );
}
