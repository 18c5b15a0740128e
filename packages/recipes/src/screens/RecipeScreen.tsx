import { useStore, type Hosted } from '@site/primitives';
import { memo, useCallback, useEffect, useRef, type ReactElement } from 'react';
import { RecipePage, type RecipePageProps } from '../components/recipe/RecipePage';
import type { Adjustment } from '../core/amounts/adjust';
import type { Measures } from '../core/amounts/convert';
import { adjustmentToQuery, measuresFromQuery, scaleFromQuery } from '../core/browse/scaleQuery';
import { useIndexHref } from '../stores/browsing';
import { measuresStore } from '../stores/measures';
import { isRecord } from '../stores/shapes';

type Props = Pick<
  RecipePageProps,
  'recipe' | 'href' | 'picture' | 'pictures' | 'linked' | 'shoppingListHref' | 'mealPlanHref'
> & {
  indexHref: string;
};

// The query is read once the page has hydrated. With nothing in it, nothing need render again.
const Page = memo(RecipePage);

/** The address as it is now, which the page's own copy may trail. */
function readAddress(): Adjustment {
  const query = new URLSearchParams(location.search);
  return { factor: scaleFromQuery(query), measures: measuresFromQuery(query) ?? measuresStore.get() };
}

export default function RecipeScreen({ host, indexHref, ...props }: Hosted<Props>): ReactElement {
  const { query, setQuery, state, navigationKey, goTo, goBack } = host;
  const adjust = useCallback(
    (change: Partial<Adjustment>) => setQuery(adjustmentToQuery({ ...readAddress(), ...change })),
    [setQuery],
  );
  const setScale = useCallback((factor: number) => adjust({ factor }), [adjust]);
  const setMeasures = useCallback((measures: Measures) => adjust({ measures }), [adjust]);

  // The visitor's standing choice goes in the address too, so that a copied link shows what they see.
  const preferred = useStore(measuresStore);
  useEffect(() => {
    if (preferred !== 'written' && !measuresFromQuery(new URLSearchParams(location.search))) adjust({});
  }, [preferred, query, adjust]);

  // Cook mode is a step of the history, so Back closes it and a reload keeps it. One move is made at a time.
  const isMoving = useRef(false);
  useEffect(() => {
    isMoving.current = false;
  }, [navigationKey]);
  const setCooking = useCallback(
    (isCooking: boolean) => {
      if (isMoving.current) return;
      isMoving.current = true;
      if (isCooking) goTo(location.pathname + location.search, { state: { isCooking } });
      else goBack();
    },
    [goTo, goBack],
  );

  return (
    <Page
      {...props}
      indexHref={useIndexHref(indexHref)}
      scale={scaleFromQuery(query)}
      onScaleChange={setScale}
      measures={measuresFromQuery(query)}
      onMeasuresChange={setMeasures}
      isCooking={isRecord(state) && state.isCooking === true}
      onCookingChange={setCooking}
      linkComponent={host.Link}
    />
  );
}
