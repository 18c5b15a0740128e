import { Button, PageTitle, useLoaded, WIDE, type LinkComponent } from '@site/primitives';
import { useRef, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { filtersToQuery, NO_FILTERS, type RecipeFilters } from '../../core/browse/filters';
import { findRecipes } from '../../core/browse/findRecipes';
import type { KeywordIndex, RecipeSummary } from '../../core/browse/summary';
import { ShoppingListLink } from '../common/ShoppingListLink';
import { Hint, PlainList, Toolbar } from '../common/styles';
import { TitleRow } from '../common/TitleRow';
import { useOwnOrGiven } from '../common/useOwnOrGiven';
import { countOf } from '../common/words';
import { FilterBar } from './FilterBar';
import { RecipeCard } from './RecipeCard';

export interface RecipeIndexProps {
  recipes: RecipeSummary[];
  /** Called when the visitor starts to search. @default titles alone are searched */
  loadKeywords?: () => Promise<KeywordIndex>;
  /** @default the index keeps its own */
  filters?: RecipeFilters;
  onFiltersChange?: (filters: RecipeFilters) => void;
  /** @default no link */
  shoppingListHref?: string;
  /** @default 'a' */
  linkComponent?: LinkComponent;
}

const COLUMNS = 6;

const Grid = styled(PlainList)`
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 12px;
  @media (min-width: 600px) {
    grid-template-columns: repeat(4, minmax(0, 1fr));
  }
  ${WIDE} {
    grid-template-columns: repeat(${COLUMNS}, minmax(0, 1fr));
    gap: clamp(8px, 1vw, 18px);
  }
`;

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

function describe(
  recipes: RecipeSummary[],
  shown: number,
  filters: RecipeFilters,
  isRanked: boolean,
): string {
  if (recipes.length === 0) return 'There are no recipes yet.';
  const total = countOf(recipes.length, 'recipe');
  const count = shown === recipes.length ? total : shown === 0 ? 'No recipes match' : `${shown} of ${total}`;
  const unknown = filters.without.length > 0 ? recipes.filter(({ allergens }) => !allergens).length : 0;
  return [
    `${count}${isRanked ? ', best use of what you have first' : ''}.`,
    unknown > 0 && `${countOf(unknown, 'recipe')} with no allergen information left out.`,
    filters.without.length > 0 && 'Always check the labels on what you buy.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** Every recipe in a grid, with filters for text, diet, allergens, time and what is in the kitchen. */
export function RecipeIndex(props: RecipeIndexProps): ReactElement {
  const { recipes, loadKeywords, shoppingListHref, linkComponent = 'a' } = props;
  const [filters, setFilters] = useOwnOrGiven(props.filters, props.onFiltersChange, NO_FILTERS);
  const [isAboutToType, setAboutToType] = useState(false);
  const status = useRef<HTMLParagraphElement>(null);
  const isTyped = !!(filters.text || filters.have);
  const keywords = useLoaded(isAboutToType || isTyped ? loadKeywords : undefined);
  const isWaiting = isTyped && !!loadKeywords && !keywords.value && !keywords.hasFailed;

  const found = findRecipes(recipes, filters, keywords.value);
  const isRanked = found.some(({ pantry }) => pantry?.have.length);
  const isUnmatched = !isRanked && found.some(({ pantry }) => pantry);

  return (
    <div>
      <TitleRow>
        <PageTitle>Recipes</PageTitle>
        {shoppingListHref && <ShoppingListLink href={shoppingListHref} linkComponent={linkComponent} />}
      </TitleRow>
      {recipes.length > 0 && (
        <FilterBar
          filters={filters}
          allergens={recipes.flatMap(({ allergens = [] }) => allergens)}
          onChange={setFilters}
          onIntent={() => setAboutToType(true)}
        />
      )}
      <Status>
        <Hint ref={status} role="status" tabIndex={-1}>
          {isWaiting ? 'Searching…' : describe(recipes, found.length, filters, isRanked)}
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
      <Grid>
        {found.map(({ recipe, pantry }, index) => (
          <RecipeCard
            key={recipe.href}
            recipe={recipe}
            pantry={pantry}
            isEager={index < COLUMNS}
            linkComponent={linkComponent}
          />
        ))}
      </Grid>
    </div>
  );
}
