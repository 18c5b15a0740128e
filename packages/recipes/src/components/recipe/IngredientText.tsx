import type { ReactElement } from 'react';
import { adjustIngredient } from '../../core/amounts/adjust';
import { amountsToScale } from '../../core/amounts/readAmounts';
import type { Need } from '../../core/foods/stepNeeds';
import { allIngredients, formatted } from '../../core/recipe';
import { useOpenRecipe } from './context';
import { Formatted, NotScaled } from './Formatted';

/** An ingredient at the chosen scale and measures. `share` is the part of it that one step takes. */
export function IngredientText({ line, share = 1, isFixed }: Need): ReactElement {
  const { recipe, adjustment } = useOpenRecipe();
  const factor = (isFixed ? 1 : adjustment.factor) * share;
  return (
    <>
      <Formatted
        content={adjustIngredient(formatted(recipe, line), { ...adjustment, factor }, allIngredients(recipe))}
      />
      {factor !== 1 && !amountsToScale(line) && <NotScaled />}
    </>
  );
}
