import type { Card, CardRequest } from '../cards/card';
import { faceNames, frontName, isNameOf, nameKey } from '../cards/cardName';

/** One way to ask a batch for a card, and how to tell that card among the replies. */
export interface Attempt {
  identifier: object;
  pick: (cards: Card[]) => Card | undefined;
}

const SCRYFALL_ID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

/** A batch finds no joined names, except the one card of five parts, which it finds only whole. */
function batchName(name: string): string {
  const faces = faceNames(name);
  return faces.length > 2 ? faces.join(' // ') : frontName(name);
}

function pickByName(name: string, cards: Card[]): Card | undefined {
  const key = nameKey(name);
  const playable = cards.filter((card) => card.layout !== 'art_series');
  return (
    playable.find((card) => card.name === name) ??
    playable.find((card) => nameKey(card.name) === key) ??
    playable.find((card) => isNameOf(name, card)) ??
    // A prepared spell borrows the name of a card that also exists alone.
    playable.find((card) => card.layout !== 'prepare' && faceNames(card.name).map(nameKey).includes(key))
  );
}

export function isPrinting({ set, collectorNumber }: CardRequest, card: Card): boolean {
  const isInSet = Boolean(set) && card.set === set?.toLowerCase();
  return (
    isInSet && (!collectorNumber || card.collectorNumber?.toLowerCase() === collectorNumber.toLowerCase())
  );
}

/** Best first. One malformed identifier would fail its whole batch, so doubtful ones are left out. */
export function attemptsFor(request: CardRequest): Attempt[] {
  const { name, collectorNumber, id } = request;
  if (id && SCRYFALL_ID.test(id)) {
    return [{ identifier: { id }, pick: (cards) => cards.find((card) => card.id === id) }];
  }

  const names = new Set([name, name.replace(/^A-/, '').replace(/ \/\/ A-/, ' // ')]);
  const byName = [...names].filter(Boolean).map<Attempt>((spelling) => ({
    identifier: { name: batchName(spelling) },
    pick: (cards) => pickByName(spelling, cards),
  }));
  const set = request.set?.toLowerCase() ?? '';
  if (!/^[a-z\d]{3,6}$/.test(set)) return byName;

  const byPrinting: Attempt = {
    identifier: collectorNumber ? { set, collector_number: collectorNumber } : { name: batchName(name), set },
    pick: (cards) =>
      pickByName(
        name,
        cards.filter((card) => isPrinting(request, card)),
      ),
  };
  return [byPrinting, ...byName];
}
