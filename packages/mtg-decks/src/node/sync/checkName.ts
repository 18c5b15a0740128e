import type { Problem } from '@site/primitives/core';
import { nearestMatch } from '@site/primitives/node';
import type { Card, CardRequest } from '../../core/cards/card';
import { faceNames } from '../../core/cards/cardName';
import { isPrinting } from '../../core/scryfall/identifiers';

/** Says that no card has a name, and offers Scryfall's guess, or else the nearest of the known names. */
export function describeUnknown(name: string, guess: Card | undefined, known: readonly Card[]): string {
  const names = known.flatMap((card) => [card.name, ...faceNames(card.name)]);
  const suggestion = guess?.name ?? nearestMatch(name, names, Math.ceil(name.length / 3));
  const hint = suggestion ? `Did you mean "${suggestion}"?` : 'Check its spelling on scryfall.com.';
  return `No card is named "${name}". ${hint}`;
}

/** Warnings for a card that was found, but will not look as the list asks. */
export function checkPicture(request: CardRequest, card: Card): Omit<Problem, 'line'>[] {
  const messages: string[] = [];
  if (request.set && !isPrinting(request, card)) {
    const printing = `(${request.set.toUpperCase()}) ${request.collectorNumber ?? ''}`.trim();
    messages.push(`${card.name} has no printing ${printing}, so another is shown.`);
  }
  if (!card.image) messages.push(`Scryfall has no picture of ${card.name} yet, so visitors will look it up.`);
  return messages.map((message) => ({ message, severity: 'warning', kind: 'pictures that Scryfall lacks' }));
}
