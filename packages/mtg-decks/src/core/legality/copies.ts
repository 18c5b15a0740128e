import { groupBy } from '@site/primitives/core';
import type { DeckCard } from '../analysis/deckCard';
import type { Card } from '../cards/card';
import { hasType, rulesOf } from '../cards/cardRules';
import { countCards, onBoard } from '../decklist/decklist';
import { BASIC_LAND } from '../decklist/headings';
import type { Format } from '../formats';
import { broken, namesOf, unchecked, type Finding } from './finding';

const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten'.split(' ');
/** The cards that set their own limit, for when their rules are not at hand. */
const MAY_SET_A_LIMIT =
  /^(Cid, Timeless Artificer|Dragon's Approach|Hare Apparent|Nazg[uû]l|Persistent Petitioners|Rat Colony|Relentless Rats|Seven Dwarves|Shadowborn Apostle|Slime Against Humanity|Tempest Hawk|Templar Knight)$/;

/** Some cards set their own limit in their rules, as Relentless Rats and Seven Dwarves do. */
function copyLimit(card: Card, usual: number): number | undefined {
  if (hasType(card, 'Basic') || BASIC_LAND.test(card.name)) return Infinity;
  const rules = rulesOf(card);
  if (rules === undefined) return card.typeLine && !MAY_SET_A_LIMIT.test(card.name) ? usual : undefined;
  if (rules.includes('A deck can have any number of cards named')) return Infinity;
  const ownLimit = NUMBER_WORDS.findIndex((word) => rules.includes(`A deck can have up to ${word} `));
  return ownLimit > 0 ? ownLimit : usual;
}

/** In a singleton format, Scryfall's "restricted" says whether the card may be a commander. */
function whyNotPlayable(copies: DeckCard[], status: string | undefined, format: Format): string | undefined {
  const { name, legality, leader } = format;
  const isLeading = onBoard(copies, 'commander').length > 0;
  if (status === 'banned') return `is banned in ${name}`;
  if (leader === 'uncommon creature') {
    // There the legality is that of the other 99 cards, which are commons.
    const isUncommon = status === 'not_legal' || status === 'restricted';
    return isUncommon && !isLeading ? `is not legal in ${name}` : undefined;
  }
  if (status === 'not_legal') return `is not legal in ${name}`;
  const isBannedLeader = status === 'restricted' && legality === 'duel' && isLeading;
  return isBannedLeader ? `is banned as a commander in ${name}` : undefined;
}

const byName = (cards: DeckCard[]): Iterable<DeckCard[]> =>
  groupBy(cards, ({ card }) => [card.name]).values();

export function* checkCopies(played: DeckCard[], format: Format): Generator<Finding> {
  const { name, copies: usual = Infinity, legality = '' } = format;
  const uncounted: DeckCard[] = [];
  for (const copies of byName(played)) {
    const [first] = copies;
    if (!first) continue;
    const { card } = first;
    const [count, limit] = [countCards(copies), copyLimit(card, usual)];
    const status = card.legalities?.[legality];
    const start = `There are ${count} copies of ${card.name}`;
    if (status === 'restricted' && usual > 1 && count > 1)
      yield broken(first, `${start}, which is restricted to 1 in ${name}.`);
    else if (limit === undefined && count > usual) uncounted.push(first);
    else if (count > (limit ?? usual)) yield broken(first, `${start}, and the limit is ${limit}.`);
  }

  if (uncounted.length > 0) yield unchecked(`How many copies are allowed of ${namesOf(uncounted)}.`);
}

export function* checkBans(played: DeckCard[], format: Format): Generator<Finding> {
  const { name, legality = '' } = format;
  for (const copies of byName(played)) {
    const [first] = copies;
    const reason = whyNotPlayable(copies, first?.card.legalities?.[legality], format);
    if (first && reason) yield broken(first, `${first.card.name} ${reason}.`);
  }
  const unlisted = played.filter(({ card }) => !card.legalities?.[legality]);
  if (unlisted.length > 0) yield unchecked(`Whether ${name} allows ${namesOf(unlisted)}.`);
}
