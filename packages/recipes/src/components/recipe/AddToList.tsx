import { Button, dropSecondTap, Icon, useStore, VisuallyHidden } from '@site/primitives';
import { useRef, useState, type ReactElement } from 'react';
import { ingredientsOf, withRecipe, type LinkedRecipe } from '../../core/shopping/list';
import { shoppingStore } from '../../stores/shopping';
import { ICONS } from '../common/icons';
import { Hint, Toolbar } from '../common/styles';
import { useOpenRecipe } from './context';

/** Puts the recipe on the shopping list at its present scale. Taking it off has a button of its own, elsewhere. */
export function AddToList({ linked }: { linked?: LinkedRecipe[] }): ReactElement {
  const { recipe, href, adjustment } = useOpenRecipe();
  const { title, serves, makes } = recipe;
  const { factor } = adjustment;
  const shopping = useStore(shoppingStore);
  const [outcome, setOutcome] = useState<'added' | 'unsaved' | 'removed'>();
  const addButton = useRef<HTMLButtonElement>(null);
  const { lines, fixed } = ingredientsOf(recipe);
  const listed = shopping.recipes.find((other) => other.href === href);
  const isCurrent =
    !!listed &&
    Math.abs(listed.factor - factor) < 1e-4 &&
    JSON.stringify([listed.lines, listed.linked]) === JSON.stringify([lines, linked]);

  function add(): void {
    const added = { ...listed, href, title, serves, makes, factor, lines, fixed, linked };
    setOutcome(shoppingStore.set(withRecipe(shopping, added)) ? 'added' : 'unsaved');
  }

  function remove(): void {
    const recipes = shopping.recipes.filter((other) => other.href !== href);
    // The last thing to leave the list takes the ticks along, so that they do not meet the next shop.
    const isEmpty = recipes.length + shopping.extras.length === 0;
    shoppingStore.set(
      isEmpty ? { ...shoppingStore.initial, moved: shopping.moved } : { ...shopping, recipes },
    );
    setOutcome('removed');
    addButton.current?.focus();
  }

  return (
    <>
      <Button
        ref={addButton}
        onClick={(event) => {
          dropSecondTap(event);
          add();
        }}
      >
        <Icon path={isCurrent ? ICONS.check : ICONS.plus} />
        {isCurrent ? 'On the shopping list' : listed ? 'Update shopping list' : 'Add to shopping list'}
      </Button>
      <VisuallyHidden role="status">
        {outcome && (outcome === 'removed' ? 'Taken off the shopping list.' : 'Added to the shopping list.')}
      </VisuallyHidden>
      {listed && (
        <Toolbar style={{ order: 1 }}>
          <Button
            data-variant="quiet"
            onClick={(event) => {
              dropSecondTap(event);
              remove();
            }}
          >
            <Icon path={ICONS.minus} />
            Remove from list
          </Button>
          {outcome === 'unsaved' && (
            <Hint role="alert">This browser will not store the list, so it lasts only until you reload.</Hint>
          )}
        </Toolbar>
      )}
    </>
  );
}
