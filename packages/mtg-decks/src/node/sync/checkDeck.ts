import type { Problem } from '@site/primitives/core';
import type { Card } from '../../core/cards/card';
import { frontOf, identityOf } from '../../core/cards/cardFacts';
import { frontName } from '../../core/cards/cardName';
import type { FindCard } from '../../core/cards/indexCards';
import { countCards, onBoard, type DeckEntry } from '../../core/decklist/decklist';
import { describeColours } from '../../core/mana/colours';
import type { ShelfFormat } from '../shelves/arrangeShelves';

/** An entry whose card is known. */
type Slot = DeckEntry & { card: Card };

const MAX_COPIES: Record<ShelfFormat, number> = { Commander: 1, Modern: 4 };
const COMMANDER_SIZE = 100;
const MODERN_MIN_SIZE = 60;
const MAX_SIDEBOARD = 15;
const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten'.split(' ');

function warning(entry: DeckEntry | undefined, message: string): Problem {
  return { line: entry?.line ?? 1, message, severity: 'warning' };
}

function* checkSize(entries: DeckEntry[], format: ShelfFormat): Generator<Problem> {
  const size = countCards(onBoard(entries, 'commander', 'main'));
  const sideboard = onBoard(entries, 'sideboard');
  const sideboardSize = countCards(sideboard);
  if (format === 'Commander') {
    if (size !== COMMANDER_SIZE) {
      yield warning(undefined, `A Commander deck has ${COMMANDER_SIZE} cards, but this has ${size}.`);
    }
    return;
  }
  if (size < MODERN_MIN_SIZE) {
    yield warning(undefined, `A Modern deck has at least ${MODERN_MIN_SIZE} cards, but this has ${size}.`);
  }
  if (sideboardSize > MAX_SIDEBOARD) {
    yield warning(
      sideboard[0],
      `A sideboard has at most ${MAX_SIDEBOARD} cards, but this has ${sideboardSize}.`,
    );
  }
}

/** Some cards set their own limit in their rules, as Relentless Rats and Seven Dwarves do. */
function copyLimit(card: Card, format: ShelfFormat): number {
  const { typeLine, oracleText } = frontOf(card);
  if (/\bBasic\b/.test(typeLine) || oracleText.includes('A deck can have any number of cards named')) {
    return Infinity;
  }
  const ownLimit = NUMBER_WORDS.findIndex((word) => oracleText.includes(`A deck can have up to ${word} `));
  return ownLimit > 0 ? ownLimit : MAX_COPIES[format];
}

function* checkCards(slots: Slot[], format: ShelfFormat): Generator<Problem> {
  for (const slot of slots) {
    const { card } = slot;
    const copies = slots.filter((other) => other.card.name === card.name);
    if (slot !== copies[0]) continue;

    const [count, limit] = [countCards(copies), copyLimit(card, format)];
    if (count > limit)
      yield warning(slot, `There are ${count} copies of ${card.name}, and the limit is ${limit}.`);
    const status = card.legalities?.[format.toLowerCase()];
    if (status === 'banned') yield warning(slot, `${card.name} is banned in ${format}.`);
    if (status === 'not_legal') yield warning(slot, `${card.name} is not legal in ${format}.`);
  }
}

function* checkIdentity(entries: DeckEntry[], slots: Slot[]): Generator<Problem> {
  const marked = onBoard(entries, 'commander');
  const commanders = onBoard(slots, 'commander').map(({ card }) => card);
  if (marked.length === 0) {
    yield warning(undefined, 'No commander is marked. Put it under a line that says "Commander".');
    return;
  }
  const picksItsColour = commanders.some(({ oracleText }) =>
    oracleText?.includes('choose a color before the game'),
  );
  if (commanders.length < marked.length || picksItsColour) return;

  const allowed = commanders.flatMap(identityOf);
  const leaders = commanders.map(({ name }) => frontName(name)).join(' and ');
  for (const slot of slots) {
    const outside = identityOf(slot.card).filter((colour) => !allowed.includes(colour));
    if (outside.length === 0) continue;
    const colours = describeColours(outside).toLowerCase();
    yield warning(slot, `${slot.card.name} needs ${colours}, which is outside the colours of ${leaders}.`);
  }
}

/** Warnings for each way in which a deck breaks its format's rules. Unknown cards count only towards its size. */
export function checkDeck(entries: DeckEntry[], format: ShelfFormat, findCard: FindCard): Problem[] {
  // Commander has no sideboard, so cards listed in one are only ideas, a companion aside.
  const isPlayed = ({ board, isCompanion }: DeckEntry): boolean =>
    board === 'sideboard' ? format === 'Modern' || Boolean(isCompanion) : board !== 'maybeboard';
  const slots = entries.filter(isPlayed).flatMap((entry) => {
    const card = findCard(entry);
    return card ? { ...entry, card } : [];
  });
  return [
    ...checkSize(entries, format),
    ...checkCards(slots, format),
    ...(format === 'Commander' ? checkIdentity(entries, slots) : []),
  ];
}
