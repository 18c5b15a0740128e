import { decodeText, type Problem } from '@site/primitives/core';
import { nearestMatch } from '@site/primitives/node';
import { toDeckCards, type DeckCard } from '../../core/analysis/deckCard';
import type { Card, CardRequest } from '../../core/cards/card';
import { mainTypeOf, manaValueOf } from '../../core/cards/cardFacts';
import { frontName } from '../../core/cards/cardName';
import { indexCards, type FindCard } from '../../core/cards/indexCards';
import { onBoard, type Decklist } from '../../core/decklist/decklist';
import { exportDecklist } from '../../core/decklist/exportDecklist';
import { parseDecklist } from '../../core/decklist/parseDecklist';

export const MAX_TYPO_EDITS = 2;

/** The host's card facts. */
export interface Catalogue {
  find: FindCard;
  /** A card with no facts has a name and no type. */
  cardFor: (request: CardRequest) => Card;
  /** The known name that this one may be a slip for. */
  nearest: (name: string) => string | undefined;
}

export function createCatalogue(cards: readonly Card[]): Catalogue {
  const find = indexCards(cards);
  const names = cards.map(({ name }) => frontName(name));
  return {
    find,
    cardFor: (request) => find(request) ?? { name: request.name, manaCost: '', typeLine: '' },
    nearest: (name) => nearestMatch(frontName(name), names, MAX_TYPO_EDITS),
  };
}

export interface ReadList {
  decklist: Decklist;
  cards: DeckCard[];
  /** What to serve as its `.txt` file. */
  text: string;
  problems: Problem[];
}

/** One warning for each likely slip, and one for all the cards that are simply new. */
function missingFacts(cards: DeckCard[], { find, nearest }: Catalogue): Problem[] {
  const missing = cards.filter((card) => !find(card)).map((card) => ({ ...card, guess: nearest(card.name) }));
  const warnings = missing.flatMap(({ name, line = 1, guess }) =>
    guess ? { line, message: `"${name}" is not in cards.json. Did you mean "${guess}"?` } : [],
  );
  const [first, ...others] = missing.filter(({ guess }) => !guess);
  if (first) {
    const subject =
      others.length > 0 ? `"${first.name}" and ${others.length} more are` : `"${first.name}" is`;
    const message = `${subject} not in cards.json, so must be looked up by each visitor. Run "npm run cards:sync".`;
    warnings.push({ line: first.line ?? 1, message });
  }
  return warnings.map((warning) => ({ ...warning, severity: 'warning' }));
}

export function readList(bytes: Uint8Array, extension: string, catalogue: Catalogue): ReadList {
  const decklist = parseDecklist(bytes);
  const cards = toDeckCards(decklist.entries, catalogue.cardFor);
  const isEmpty = cards.length === 0 && decklist.problems.length === 0;
  return {
    decklist,
    cards,
    text: extension === 'txt' ? decodeText(bytes) : exportDecklist(cards, 'text'),
    problems: [
      ...decklist.problems,
      ...(isEmpty ? [{ line: 1, message: 'The list has no cards. Add lines such as "4 Shock".' }] : []),
      ...missingFacts(cards, catalogue),
    ],
  };
}

/** The commander, or else the spell on which the deck spends the most mana. */
export function signatureCard(cards: DeckCard[]): Card | undefined {
  const weight = ({ card, quantity }: DeckCard): number =>
    mainTypeOf(card) === 'Land' ? -1 : quantity * manaValueOf(card);
  const byWeight = onBoard(cards, 'main').sort((a, b) => weight(b) - weight(a));
  return [...onBoard(cards, 'commander'), ...byWeight, ...cards][0]?.card;
}
