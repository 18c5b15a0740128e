import { Button, LinkProvider, PageTitle, useLoaded, type LinkComponent } from '@site/primitives';
import { counted } from '@site/primitives/core';
import { useDeferredValue, useMemo, useRef, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { listChoices } from '../../core/browse/choices';
import { filtersToQuery, NO_FILTERS, type RecipeFilters } from '../../core/browse/filters';
import { createRecipeFinder, passes, readAhead } from '../../core/browse/findRecipes';
import type { KeywordIndex, RecipeSummary } from '../../core/browse/summary';
import { KitchenLinks } from '../common/KitchenLinks';
import { Hint, Toolbar } from '../common/styles';
import { TitleRow } from '../common/TitleRow';
import { useOwnOrGiven } from '../common/useOwnOrGiven';
import { Planning } from '../plan/Planning';
import { FilterBar } from './FilterBar';
import { RecipeGrid } from './RecipeGrid';

export interface RecipeIndexProps {
  recipes: RecipeSummary[];
  /** Called when the visitor starts to search. @default titles alone are searched */
  loadKeywords?: () => Promise<KeywordIndex>;
  /** @default the index keeps its own */
  filters?: RecipeFilters;
  onFiltersChange?: (filters: RecipeFilters) => void;
  /** Names this step of the browser's history, so that Back returns to the same card. @default no place is kept */
  visitId?: string;
  /** @default no link */
  shoppingListHref?: string;
  /** @default no meal plan */
  mealPlanHref?: string;
  /** @default 'a' */
  linkComponent?: LinkComponent;
}

const Status = styled(Toolbar)`
  flex-wrap: nowrap;
  justify-content: space-between;
  min-height: 44px;
  margin: 4px 0;
  p {
    margin: 6px 0;
    outline: none;
    line-height: 1.3;
  }
  button {
    flex: none;
  }
`;

/** Nuts and peanuts are two allergens in law, and one to many people. */
function describeNuts(recipes: RecipeSummary[], { without }: RecipeFilters): string | undefined {
  if (without.includes('nuts')) return 'Dishes with peanuts are left out too.';
  const hasNuts = without.includes('peanuts') && recipes.some(({ allergens }) => allergens?.includes('nuts'));
  return hasNuts ? 'Dishes with other nuts are not left out.' : undefined;
}

const READ_AT_ONCE = 100;

/** Reads the keywords a few at a time, so that the page never stalls. */
async function withWordsRead(
  recipes: RecipeSummary[],
  loading: Promise<KeywordIndex>,
): Promise<KeywordIndex> {
  const keywords = await loading;
  for (let start = 0; start < recipes.length; start += READ_AT_ONCE) {
    readAhead(recipes.slice(start, start + READ_AT_ONCE), keywords);
    await new Promise((resolve) => setTimeout(resolve));
  }
  return keywords;
}

function describeResults(
  recipes: RecipeSummary[],
  shown: number,
  filters: RecipeFilters,
  isRanked: boolean,
): string {
  if (recipes.length === 0) return 'There are no recipes yet.';
  const total = counted(recipes.length, 'recipe');
  const count = shown === recipes.length ? total : shown === 0 ? 'No recipes match' : `${shown} of ${total}`;
  const unknown = filters.without.length > 0 ? recipes.filter(({ allergens }) => !allergens).length : 0;
  return [
    `${count}${isRanked ? ', best use of what you have first' : ''}.`,
    describeNuts(recipes, filters),
    unknown > 0 && `${counted(unknown, 'recipe')} with no allergen information left out.`,
    filters.without.length > 0 && 'Always check the labels on what you buy.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** Every recipe in a grid, with filters for text, category, course, diet, allergens, time and what is in the kitchen. */
export function RecipeIndex(props: RecipeIndexProps): ReactElement {
  const { recipes, loadKeywords, visitId, shoppingListHref, mealPlanHref, linkComponent } = props;
  const [filters, setFilters] = useOwnOrGiven(props.filters, props.onFiltersChange, NO_FILTERS);
  const [isAboutToType, setAboutToType] = useState(false);
  const status = useRef<HTMLParagraphElement>(null);
  const isTyped = !!(filters.text || filters.have);
  const keywords = useLoaded(
    loadKeywords && (isAboutToType || isTyped) ? () => withWordsRead(recipes, loadKeywords()) : undefined,
  );

  // The results follow in the background, so that a key never waits for hundreds of cards.
  const shownFilters = useDeferredValue(filters);
  const shownKeywords = useDeferredValue(keywords.value);
  const find = useMemo(() => createRecipeFinder(recipes, shownKeywords), [recipes, shownKeywords]);
  const { text, have } = shownFilters;
  const typedFor = useMemo(() => find({ ...NO_FILTERS, text, have }), [find, text, have]);
  const found = useMemo(
    () => typedFor.filter(({ recipe }) => passes(recipe, shownFilters)),
    [typedFor, shownFilters],
  );
  const choices = useMemo(() => listChoices(recipes), [recipes]);
  const isWaiting = isTyped && !!loadKeywords && !shownKeywords && !keywords.hasFailed;
  const isRanked = found.some(({ pantry }) => pantry?.have.length);
  const isUnmatched = !isRanked && found.some(({ pantry }) => pantry);

  function canMatch(change: Partial<RecipeFilters>): boolean {
    const changed = { ...filters, ...change };
    return isWaiting || typedFor.some(({ recipe }) => passes(recipe, changed));
  }

  return (
    <LinkProvider linkComponent={linkComponent}>
      <div>
        <TitleRow>
          <PageTitle>Recipes</PageTitle>
          <KitchenLinks mealPlanHref={mealPlanHref} shoppingListHref={shoppingListHref} />
        </TitleRow>
        {recipes.length > 0 && (
          <FilterBar
            filters={filters}
            choices={choices}
            canMatch={canMatch}
            onChange={setFilters}
            onIntent={() => setAboutToType(true)}
          />
        )}
        <Status>
          <Hint ref={status} role="status" tabIndex={-1}>
            {isWaiting ? 'Searching…' : describeResults(recipes, found.length, shownFilters, isRanked)}
            {isUnmatched && ' None uses what you have in.'}
            {isTyped &&
              keywords.hasFailed &&
              ' The ingredients could not be loaded, so only titles are searched.'}
          </Hint>
          {isTyped && keywords.hasFailed && <Button onClick={keywords.retry}>Retry</Button>}
          {filtersToQuery(filters).toString() && (
            <Button
              data-variant="quiet"
              onClick={() => {
                setFilters(NO_FILTERS);
                status.current?.focus();
              }}
            >
              Clear filters
            </Button>
          )}
        </Status>
        <Planning href={mealPlanHref}>
          <RecipeGrid
            found={found}
            query={filtersToQuery(shownFilters).toString()}
            isSettled={!isWaiting && shownFilters === filters}
            visitId={visitId}
          />
        </Planning>
      </div>
    </LinkProvider>
  );
}
