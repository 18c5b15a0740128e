import { Button, Icon, useStore, VisuallyHidden } from '@site/primitives';
import { useState, type ReactElement } from 'react';
import { allIngredients } from '../../core/recipe';
import { listRecipe, shoppingStore, unlistRecipe } from '../../stores/shopping';
import { ICONS } from '../common/icons';
import { Hint } from '../common/styles';
import { useOpenRecipe } from './context';

/** Puts the recipe on the shopping list at its present scale. A second press takes it off. */
export function AddToList(): ReactElement {
  const { recipe, href, adjustment } = useOpenRecipe();
  const { title, serves, makes } = recipe;
  const { factor } = adjustment;
  const shopping = useStore(shoppingStore);
  const [outcome, setOutcome] = useState<'added' | 'unsaved' | 'removed'>();
  const lines = allIngredients(recipe);
  const listed = shopping.recipes.find((other) => other.href === href);
  const isCurrent =
    !!listed && Math.abs(listed.factor - factor) < 1e-4 && listed.lines.join() === lines.join();

  function toggle(): void {
    if (!isCurrent)
      return setOutcome(listRecipe({ href, title, serves, makes, factor, lines }) ? 'added' : 'unsaved');
    unlistRecipe(href);
    setOutcome('removed');
  }

  return (
    <>
      <Button onClick={toggle}>
        <Icon path={isCurrent ? ICONS.minus : ICONS.plus} />
        {isCurrent ? 'Remove from list' : listed ? 'Update shopping list' : 'Add to shopping list'}
      </Button>
      <VisuallyHidden role="status">
        {outcome && (outcome === 'removed' ? 'Taken off the shopping list.' : 'Added to the shopping list.')}
      </VisuallyHidden>
      {outcome === 'unsaved' && (
        <Hint role="alert" style={{ order: 1 }}>
          This browser will not store the list, so it lasts only until you reload.
        </Hint>
      )}
    </>
  );
}
