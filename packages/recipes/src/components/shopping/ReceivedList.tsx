import { counted } from '@site/primitives/core';
import type { ReactElement } from 'react';
import { describeMeal } from '../../core/plan/plan';
import { withShared, type SharedList } from '../../core/shopping/sharedList';
import type { Shopping } from '../../core/shopping/list';
import { mergeItems } from '../../core/shopping/mergeItems';
import { readSharedList } from '../../stores/sharedLinks';
import { Received } from '../sharing/Received';

interface ReceivedListProps {
  hash: string;
  own: Shopping;
  onChange: (update: (list: Shopping) => Shopping, message: string) => void;
  onDone: () => void;
}

export function ReceivedList({ own, onChange, ...offer }: ReceivedListProps): ReactElement {
  function describe(shared: SharedList): string[] {
    const merged = withShared(own, shared);
    const ticksIn = (list: Shopping): number =>
      mergeItems(list).flatMap(({ items }) => items.filter(({ isTicked }) => isTicked)).length;
    const ticks =
      merged.bought.length > own.bought.length
        ? ticksIn(merged) - ticksIn({ ...merged, bought: own.bought })
        : 0;
    return [
      ...merged.recipes
        .filter((recipe) => !own.recipes.includes(recipe))
        .map((recipe) => `${recipe.title} (${describeMeal(recipe).toLowerCase()})`),
      ...merged.extras.slice(own.extras.length),
      ...(ticks > 0 ? [`${counted(ticks, 'tick')} for what they already have`] : []),
    ];
  }
  return (
    <Received
      {...offer}
      noun="list"
      read={readSharedList}
      describe={describe}
      onAccept={(shared) => onChange((list) => withShared(list, shared), 'Added the shared list to yours.')}
    />
  );
}
