import type { Problem } from '@site/primitives/core';
import type { Card } from '../../core/cards/card';
import { frontOf, identityOf } from '../../core/cards/cardFacts';
import { frontName } from '../../core/cards/cardName';
import type { FindCard } from '../../core/cards/indexCards';
import { countCards, onBoard, type DeckEntry } from '../../core/decklist/decklist';
import type { Format } from '../../core/formats';
import { describeColours } from '../../core/mana/colours';

/** An entry whose card is known. */
type Slot = DeckEntry & { card: Card };

const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten'.split(' ');

function warning(entry: DeckEntry | undefined, message: string): Problem {
  return {
    line: entry?.line ?? 1,
    message,
    severity: 'warning',
    kind: 'decks that break their format’s rules',
  };
}

function* checkSize(entries: DeckEntry[], { name, size, sideboard: most }: Format): Generator<Problem> {
  const count = countCards(onBoard(entries, 'commander', 'main'));
  if (size && (size.isExact ? count !== size.cards : count < size.cards)) {
    const [article, wanted] = [
      /^[AEIOU]/.test(name) ? 'An' : 'A',
      `${size.isExact ? '' : 'at least '}${size.cards}`,
    ];
    yield warning(undefined, `${article} ${name} deck has ${wanted} cards, but this has ${count}.`);
  }
  const sideboard = onBoard(entries, 'sideboard');
  if (most && countCards(sideboard) > most) {
    yield warning(
      sideboard[0],
      `A sideboard has at most ${most} cards, but this has ${countCards(sideboard)}.`,
    );
  }
}

/** Some cards set their own limit in their rules, as Relentless Rats and Seven Dwarves do. */
function copyLimit(card: Card, usual: number): number {
  const { typeLine, oracleText } = frontOf(card);
  if (/\bBasic\b/.test(typeLine) || oracleText.includes('A deck can have any number of cards named')) {
    return Infinity;
  }
  const ownLimit = NUMBER_WORDS.findIndex((word) => oracleText.includes(`A deck can have up to ${word} `));
  return ownLimit > 0 ? ownLimit : usual;
}

function* checkCards(
  slots: Slot[],
  { name, copies: usual = Infinity, legality = '' }: Format,
): Generator<Problem> {
  for (const slot of slots) {
    const { card } = slot;
    const copies = slots.filter((other) => other.card.name === card.name);
    if (slot !== copies[0]) continue;

    const [count, limit] = [countCards(copies), copyLimit(card, usual)];
    const status = card.legalities?.[legality];
    // In a singleton format, Scryfall's "restricted" says only whether the card may be a commander.
    if (status === 'restricted' && usual > 1 && count > 1)
      yield warning(slot, `There are ${count} copies of ${card.name}, which is restricted to 1 in ${name}.`);
    else if (count > limit)
      yield warning(slot, `There are ${count} copies of ${card.name}, and the limit is ${limit}.`);
    if (status === 'banned') yield warning(slot, `${card.name} is banned in ${name}.`);
    if (status === 'not_legal') yield warning(slot, `${card.name} is not legal in ${name}.`);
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
export function checkDeck(entries: DeckEntry[], format: Format, findCard: FindCard): Problem[] {
  const isPlayed = ({ board, isCompanion }: DeckEntry): boolean =>
    board === 'sideboard' ? Boolean(format.sideboard ?? isCompanion) : board !== 'maybeboard';
  const slots = entries.filter(isPlayed).flatMap((entry) => {
    const card = findCard(entry);
    return card ? { ...entry, card } : [];
  });
  return [
    ...checkSize(entries, format),
    ...checkCards(slots, format),
    ...(format.hasCommander ? checkIdentity(entries, slots) : []),
  ];
}
