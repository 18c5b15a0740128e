import type { Card, CardRequest } from './card';
import { faceNames, frontName, nameKey, requestKey } from './cardName';

export type FindCard = (request: CardRequest) => Card | undefined;

/**
 * Finds cards by id or printing, else by whole name, front face or back face, in that order. Of several
 * printings of a card, the first answers to the bare name.
 */
export function indexCards(cards: readonly Card[]): FindCard {
  const byName = new Map<string, Card>();
  const byPrinting = new Map<string, Card>();
  const ways: ((name: string) => string[])[] = [(name) => [name], (name) => [frontName(name)], faceNames];

  // Wasteland and Waste Land have one key.
  const bySpelling = new Map(cards.toReversed().map((card) => [card.name, card]));
  for (const namesOf of ways) {
    for (const card of cards) {
      for (const key of namesOf(card.name).map(nameKey)) if (!byName.has(key)) byName.set(key, card);
    }
  }
  for (const card of cards.toReversed()) {
    for (const collectorNumber of ['', card.collectorNumber]) {
      if (card.set) byPrinting.set(requestKey({ name: card.name, set: card.set, collectorNumber }), card);
    }
  }

  return ({ name, set, collectorNumber, id }) => {
    if (id) return cards.find((card) => card.id === id);
    const front = byName.get(nameKey(frontName(name)));
    const card =
      bySpelling.get(name) ??
      byName.get(nameKey(name)) ??
      // A host may know a card by its front alone, but the Illusion token is not Illusion // Reality.
      (front && !/ \/\/ /.test(front.name) && !/^Token/.test(front.typeLine) ? front : undefined) ??
      byName.get(nameKey(name.replace(/^A-/, '')));
    return card && (byPrinting.get(requestKey({ name: card.name, set, collectorNumber })) ?? card);
  };
}
