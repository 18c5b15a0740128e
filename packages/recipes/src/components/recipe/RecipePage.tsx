import { Icon, LinkProvider, token, useStore, type LinkComponent } from '@site/primitives';
import type { PictureSource } from '@site/primitives/core';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Adjustment } from '../../core/amounts/adjust';
import type { Measures } from '../../core/amounts/convert';
import { adjustmentToQuery, withQuery } from '../../core/browse/scaleQuery';
import type { Recipe } from '../../core/recipe';
import type { LinkedRecipe } from '../../core/shopping/list';
import { measuresStore } from '../../stores/measures';
import { relinkTimers } from '../../stores/timerActions';
import { ICONS } from '../common/icons';
import { KitchenLinks } from '../common/KitchenLinks';
import { BackLink, Card, Hint, ROOMY, Toolbar } from '../common/styles';
import { useOwnOrGiven } from '../common/useOwnOrGiven';
import { Blocks } from './Blocks';
import { OpenRecipeContext } from './context';
import { Formatted } from './Formatted';
import { IngredientList } from './IngredientList';
import { Method } from './Method';
import { NutritionCard } from './NutritionCard';
import { RecipeActions } from './RecipeActions';
import { RecipeHeader } from './RecipeHeader';
import { ScaleControls } from './ScaleControls';

export interface RecipePageProps {
  recipe: Recipe;
  /** The page's own path. Ticks, timers and the shopping list know the recipe by it. */
  href: string;
  /** @default none */
  picture?: PictureSource;
  /** The pictures in the recipe's text, by the `src` written there. @default those on the web become links */
  pictures?: Record<string, PictureSource>;
  /** What amounts are multiplied by. @default the page keeps its own, starting at 1 */
  scale?: number;
  onScaleChange?: (scale: number) => void;
  /** @default the visitor's last choice, in any recipe */
  measures?: Measures;
  onMeasuresChange?: (measures: Measures) => void;
  /** Whether cook mode is open. @default the page keeps its own */
  isCooking?: boolean;
  onCookingChange?: (isCooking: boolean) => void;
  /** @default no link */
  indexHref?: string;
  /** @default no shopping list */
  shoppingListHref?: string;
  /** @default no meal plan */
  mealPlanHref?: string;
  /** The recipes among its ingredients, from `linkRecipes`, which come with it to the list. @default none */
  linked?: LinkedRecipe[];
  /** @default 'a' */
  linkComponent?: LinkComponent;
}

const Article = styled.article`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: clamp(16px, 1.8vw, 26px);
  max-width: 1100px;
  margin: 0 auto;
  color: ${token('ink')};
  font: 16px/1.5 ${token('font-body')};
  overflow-wrap: break-word;
  strong {
    font-weight: 600;
  }
  @media print {
    gap: 10pt;
    font-size: 10.5pt;
    line-height: 1.35;
  }
`;

const Introduction = styled(Blocks)`
  max-width: 46em;
  font-size: 1.06em;
  @media print {
    max-width: none;
    font-size: 1em;
  }
`;

const Columns = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: start;
  gap: inherit;
  ${ROOMY} {
    grid-template-columns: minmax(290px, 3fr) minmax(0, 5fr);
  }
  @media print {
    grid-template-columns: minmax(0, 3fr) minmax(0, 5fr);
    column-gap: 20pt;
  }
  &[data-is-single='true'] {
    grid-template-columns: minmax(0, 46em);
  }
`;

const Stack = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: clamp(16px, 1.8vw, 26px);
  @media print {
    gap: 10pt;
  }
`;

/** One recipe, complete without scripts, with scaling, timers, cook mode and a shopping list on top. */
export function RecipePage(props: RecipePageProps): ReactElement {
  const {
    recipe,
    href,
    picture,
    pictures = {},
    indexHref,
    shoppingListHref,
    mealPlanHref,
    linkComponent,
  } = props;
  const { introduction, sections, author, source, tags } = recipe;
  const [factor, setFactor] = useOwnOrGiven(props.scale, props.onScaleChange, 1);
  const preferred = useStore(measuresStore);
  const measures = props.measures ?? preferred;
  const [isCooking, setCooking] = useOwnOrGiven(props.isCooking, props.onCookingChange, false);
  const hasIngredients = recipe.groups.length > 0;
  const hasMethod = recipe.steps.length > 0;
  const relink = (change: Partial<Adjustment>): void =>
    relinkTimers(href, withQuery(href, adjustmentToQuery({ factor, measures, ...change })));

  return (
    <LinkProvider linkComponent={linkComponent}>
      <OpenRecipeContext.Provider value={{ recipe, href, adjustment: { factor, measures }, pictures }}>
        <Article>
          {(indexHref || shoppingListHref || mealPlanHref) && (
            <Toolbar style={{ justifyContent: 'space-between', fontSize: 14 }}>
              {indexHref && (
                <BackLink href={indexHref}>
                  <Icon path={ICONS.left} />
                  All recipes
                </BackLink>
              )}
              <KitchenLinks mealPlanHref={mealPlanHref} shoppingListHref={shoppingListHref} />
            </Toolbar>
          )}
          <RecipeHeader picture={picture}>
            <RecipeActions
              isCooking={isCooking && hasMethod}
              onCookingChange={setCooking}
              hasCookMode={hasMethod}
              hasShoppingList={!!shoppingListHref && hasIngredients}
              mealPlanHref={mealPlanHref}
              linked={props.linked}
            />
          </RecipeHeader>
          {introduction.length > 0 && <Introduction blocks={introduction} headingTag="h2" />}
          <Columns data-is-single={!hasIngredients || !hasMethod}>
            {hasIngredients && (
              <Card>
                <h2>Ingredients</h2>
                <ScaleControls
                  onFactorChange={(next) => {
                    setFactor(next);
                    relink({ factor: next });
                  }}
                  onMeasuresChange={(next) => {
                    props.onMeasuresChange?.(next);
                    relink({ measures: next });
                  }}
                />
                <IngredientList />
              </Card>
            )}
            <Stack>
              {hasMethod && (
                <Card>
                  <h2>Method</h2>
                  <Method />
                </Card>
              )}
              {sections.map(({ heading, blocks }, index) => (
                <Card key={index}>
                  <h2>{heading}</h2>
                  <Blocks blocks={blocks} />
                </Card>
              ))}
              {recipe.nutrition && <NutritionCard nutrition={recipe.nutrition} />}
              {(author || source || tags.length > 0) && (
                <div>
                  {author && <Hint>By {author}</Hint>}
                  {source && (
                    <Hint>
                      Source: <Formatted content={source} />
                    </Hint>
                  )}
                  {tags.length > 0 && <Hint>Filed under {tags.join(', ')}</Hint>}
                </div>
              )}
            </Stack>
          </Columns>
        </Article>
      </OpenRecipeContext.Provider>
    </LinkProvider>
  );
}
