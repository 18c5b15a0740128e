import type { Problem } from '@site/primitives/core';
import { toDeckCards, type DeckCard } from '../analysis/deckCard';
import type { Card } from '../cards/card';
import { indexCards } from '../cards/indexCards';
import { countCards, onBoard, type Decklist } from '../decklist/decklist';
import { formatWithKey, type Format } from '../formats';
import { checkCommandZone, setsOwnRules } from './commanders';
import { checkCompanion } from './companions';
import { checkBans, checkCopies } from './copies';
import { broken, orPassed, passed, type Finding } from './finding';

export interface CheckOptions {
  /** Scryfall's key for the format's legality, such as `commander` or `pauper`. */
  format: string;
  cards: readonly Card[];
}

export interface Verdict {
  /** `legal` only when every rule was checked, and `illegal` only when one is certainly broken. */
  status: 'legal' | 'illegal' | 'unchecked';
  problems: Pick<Problem, 'line' | 'message'>[];
  /** A line for each thing that the card data could not settle. */
  unchecked: string[];
  /** The rules that it certainly keeps, such as `Deck size`. */
  passed: string[];
}

function* checkSize(cards: readonly DeckCard[], format: Format): Generator<Finding> {
  const { name, size, sideboard: most, hasCommander } = format;
  const count = countCards(onBoard(cards, 'commander', 'main'));
  const commanders = onBoard(cards, 'commander');
  const sideboard = onBoard(cards, 'sideboard');
  const spare = countCards(sideboard);
  const lacking = (size?.cards ?? count) - count;
  // Many tools keep the command zone as the sideboard, so the cards that are lacking may be there.
  const mayBeAside = hasCommander && commanders.length === 0 && lacking > 0 && lacking <= Math.min(spare, 2);

  if (size?.isExact ? lacking === 0 : lacking <= 0) yield passed('Deck size');
  else if (!mayBeAside && !commanders.some(setsOwnRules)) {
    const wanted = `${size?.isExact ? '' : 'at least '}${size?.cards}`;
    const article = /^[AEIOU]/.test(name) ? 'An' : 'A';
    yield broken(undefined, `${article} ${name} deck has ${wanted} cards, but this has ${count}.`);
  }
  if (most && spare > most)
    yield broken(sideboard[0], `A sideboard has at most ${most} cards, but this has ${spare}.`);
}

/** The cards that a format's rules reach. Where it has no sideboard, that holds only ideas and the companion. */
export function playedIn(cards: readonly DeckCard[], { sideboard }: Pick<Format, 'sideboard'>): DeckCard[] {
  return cards.filter(({ board, isCompanion }) =>
    board === 'sideboard' ? Boolean(sideboard ?? isCompanion) : board !== 'maybeboard',
  );
}

/** The one checker, for the viewer, the build and importers. */
export function judgeCards(cards: readonly DeckCard[], format: Format): Verdict {
  const played = playedIn(cards, format);
  const findings = [
    ...checkSize(cards, format),
    ...orPassed('Copies', checkCopies(played, format)),
    ...orPassed('Bans', checkBans(played, format)),
    ...(format.hasCommander ? checkCommandZone(played, format) : []),
    ...(cards.some(({ isCompanion }) => isCompanion)
      ? orPassed('Companion', checkCompanion(cards, format))
      : []),
  ];
  const ofKind = (...kinds: Finding['kind'][]): Finding[] =>
    findings.filter(({ kind }) => kinds.includes(kind));
  const isOpen = ofKind('unmarked', 'unchecked').length > 0;
  return {
    status: ofKind('broken').length > 0 ? 'illegal' : isOpen ? 'unchecked' : 'legal',
    problems: ofKind('broken', 'unmarked').map(({ line, message }) => ({ line, message })),
    unchecked: ofKind('unchecked').map(({ message }) => message),
    passed: ofKind('passed').map(({ message }) => message),
  };
}

/** What `checkDeck` finds, with what it could not check for want of card data. */
export function judgeDeck(deck: Pick<Decklist, 'entries'>, { format, cards }: CheckOptions): Verdict {
  const rules = formatWithKey(format);
  if (!rules) {
    const message = `No rules are known for "${format}". Give Scryfall's key for a format, such as "pauper".`;
    return { status: 'unchecked', problems: [{ line: 1, message }], unchecked: [], passed: [] };
  }
  const find = indexCards(cards);
  const deckCards = toDeckCards(
    deck.entries,
    (entry) => find(entry) ?? { name: entry.name, manaCost: '', typeLine: '' },
  );
  return judgeCards(deckCards, rules);
}

/** Each way in which a deck breaks its format's rules. What the cards' data cannot settle is not among them. */
export function checkDeck(deck: Pick<Decklist, 'entries'>, options: CheckOptions): Verdict['problems'] {
  return judgeDeck(deck, options).problems;
}
