import type { Card } from './card';
import { isDoubleFaced } from './cardFacts';
import { faceNames, isNameOf, nameKey } from './cardName';

/** The name by which `findNamed` finds this side of a card. */
export function sideName({ name }: Card, isBack: boolean): string {
  return (isBack && faceNames(name)[1]) || name;
}

/** The entry that a name means: a whole card or its front, or failing that any other face. */
export function findNamed<Entry extends { name: string; card: Card }>(
  name: string,
  entries: readonly Entry[],
): { entry: Entry; isBack: boolean } | undefined {
  const byFront = entries.find((entry) => isNameOf(name, entry.card) || isNameOf(name, entry));
  const entry =
    byFront ?? entries.find(({ card }) => faceNames(card.name).map(nameKey).includes(nameKey(name)));
  const isBack =
    entry && !isNameOf(name, entry.card) && nameKey(sideName(entry.card, true)) === nameKey(name);
  return entry && { entry, isBack: Boolean(isBack) && isDoubleFaced(entry.card) };
}
