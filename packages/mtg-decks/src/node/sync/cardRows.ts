import type { Card, CardRequest } from '../../core/cards/card';
import { nameKey, requestKey } from '../../core/cards/cardName';
import { indexCards } from '../../core/cards/indexCards';
import { readCard } from '../../core/cards/readCard';
import { isPrinting } from '../../core/scryfall/identifiers';

export interface FoundCard {
  request: CardRequest;
  card: Card;
}

const SCRYFALL_PICTURE = /^https:\/\/[^/]+\.scryfall\.(io|com)\//;

/** What the owner added to a row, and Scryfall cannot give back: their own pictures and fields. */
function ownersPart(row: Card, fetched: Card): Partial<Card> {
  const understood = { ...readCard(row), ...fetched };
  const isOwn = ([field, value]: [string, unknown]): boolean =>
    field === 'image' || field === 'backImage'
      ? Boolean(value) && !SCRYFALL_PICTURE.test(String(value))
      : !(field in understood);
  return Object.fromEntries(Object.entries(row).filter(isOwn));
}

/** One row for each printing. The first row of a name answers to the bare name, so named printings go last. */
function distinctPrintings(found: FoundCard[]): Card[] {
  const rank = ({ request, card }: FoundCard): number => Number(isPrinting(request, card));
  const printings = found
    .toSorted((a, b) => rank(a) - rank(b))
    .map(({ card }) => [requestKey(card), card] as const);
  return [...new Map(printings).values()];
}

/** Replaces the stored rows of each card that was found, and keeps the rest as they are. Sorted by name. */
export function updateRows(stored: Card[], found: FoundCard[]): Card[] {
  const fresh = distinctPrintings(found);
  const findFresh = indexCards(fresh);
  const replacements = new Map<Card, Card>();
  const kept: Card[] = [];

  for (const row of stored) {
    const card = findFresh(row);
    if (card) replacements.set(card, { ...card, ...replacements.get(card), ...ownersPart(row, card) });
    else kept.push(row);
  }
  return [...fresh.map((card) => replacements.get(card) ?? card), ...kept].sort((a, b) =>
    nameKey(a.name).localeCompare(nameKey(b.name), 'en'),
  );
}

/** A card to a line, so that a diff shows which cards changed. */
export function formatRows(rows: Card[]): string {
  return `[\n${rows.map((row) => JSON.stringify(row)).join(',\n')}\n]\n`;
}
