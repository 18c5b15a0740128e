import type { Hosted } from '@site/primitives';
import { useMemo, type ReactElement } from 'react';
import type { Cookbook } from '../components/plan/cookbook';
import { MealPlan } from '../components/plan/MealPlan';
import { filtersFromQuery, filtersToQuery } from '../core/browse/filters';
import { withQuery } from '../core/browse/scaleQuery';
import { isDay } from '../core/plan/days';
import type { PlannableRecipe } from '../core/plan/plan';
import { shelfFile } from '../core/plan/shelfFile';
import { useIndexHref } from '../stores/browsing';

interface Props {
  indexHref: string;
  shoppingListHref: string;
  keywordsHref: string;
  summariesHref: string;
  shelvesHref: string;
  shelfCount: number;
}

const fetched = new Map<string, Promise<unknown>>();

/** Each file is fetched once, unless that fails. */
function fetchJson<T>(href: string): Promise<T> {
  const loading =
    fetched.get(href) ??
    fetch(href).then((response) => {
      if (!response.ok) throw new Error(`${href} answered ${response.status}.`);
      return response.json();
    });
  fetched.set(href, loading);
  loading.catch(() => fetched.delete(href));
  return loading as Promise<T>;
}

export default function MealPlanScreen(props: Hosted<Props>): ReactElement {
  const { host, indexHref, shoppingListHref, keywordsHref, summariesHref, shelvesHref, shelfCount } = props;
  const cookbook: Cookbook = {
    loadSummaries: () => fetchJson(summariesHref),
    loadKeywords: () => fetchJson(keywordsHref),
    async loadRecipe(href) {
      const shelf = await fetchJson<PlannableRecipe[]>(`${shelvesHref}/${shelfFile(href, shelfCount)}`);
      return shelf.find((recipe) => recipe.href === href);
    },
  };

  // The filter is the one that the index was left with, unless the address has its own.
  const lastFilter = useIndexHref(indexHref).slice(indexHref.length + 1);
  const ownFilter = filtersToQuery(filtersFromQuery(host.query)).toString();
  const filter = ownFilter || lastFilter;
  const filters = useMemo(() => filtersFromQuery(new URLSearchParams(filter)), [filter]);
  const from = host.query.get('from');

  function setFrom(day: string): void {
    const query = new URLSearchParams(ownFilter);
    if (day) query.set('from', day);
    host.setQuery(query);
  }

  return (
    <MealPlan
      cookbook={cookbook}
      from={isDay(from) ? from : ''}
      onFromChange={setFrom}
      filters={filters}
      hash={host.hash}
      onHashUsed={() => host.setHash('')}
      indexHref={withQuery(indexHref, filter)}
      shoppingListHref={shoppingListHref}
      linkComponent={host.Link}
    />
  );
}
