import type { Problem } from '@site/primitives/core';
import { countCards } from './decklist';
import { BASIC_LAND, type Zone } from './headings';
import type { Row } from './reading';

const COMMANDER_DECK = 100;
const CONSTRUCTED_DECK = 60;
const LIMITED_DECK = 40;
const MAX_SIDEBOARD = 15;

/** Rows with no blank line or heading between them. */
export interface Group {
  rows: Row[];
  heading?: { text: string; line: number };
}

const countIn = (rows: Row[], zone: Zone): number => countCards(rows.filter((row) => row.zone === zone));

const deckSizeOf = (rows: Row[]): number => countIn(rows, 'main') + countIn(rows, 'commander');

const isWhole = (size: number): boolean => [LIMITED_DECK, CONSTRUCTED_DECK, COMMANDER_DECK].includes(size);

function move(rows: Row[], zone: Zone): void {
  for (const row of rows) row.zone = zone;
}

/** One commander or two partners, who with the deck make exactly 100 cards. */
function canCommand(rows: Row[], deckSize: number): boolean {
  const isOneOrTwo = rows.length > 0 && rows.length <= 2 && countCards(rows) === rows.length;
  return isOneOrTwo && deckSize + rows.length === COMMANDER_DECK;
}

/** Formats with no commander zone keep the commander as the whole sideboard. */
export function inferCommanderFromSideboard(rows: Row[]): void {
  const sideboard = rows.filter(({ zone }) => zone === 'sideboard');
  if (!countIn(rows, 'commander') && canCommand(sideboard, countIn(rows, 'main')))
    move(sideboard, 'commander');
}

/** A card or two set apart by a blank line, first or last, that make the deck up to 100. */
function inferCommander(groups: Group[], rows: Row[]): void {
  const main = countIn(rows, 'main');
  const sizes = groups.map((group) => countIn(group.rows, 'main'));
  const ends = [groups.length - 1, 0].map((index) => ({ group: groups[index], index }));
  for (const { group, index } of ends) {
    if (!group || group.heading || group.rows.some(({ zone }) => zone === 'companion')) continue;
    // With three groups, the one that is neither commander nor deck is the sideboard.
    const deckSizes = [main - (sizes[index] ?? 0), groups.length === 3 ? Math.max(...sizes) : 0];
    if (deckSizes.some((size) => canCommand(group.rows, size))) return move(group.rows, 'commander');
  }
}

function isSideboard(deck: number, rows: Row[], isOnlyGap: boolean): boolean {
  const last = countCards(rows);
  // After 45 cards, 15 are a sideboard unless they look like the deck's lands.
  if (deck + last === CONSTRUCTED_DECK)
    return isOnlyGap && last === MAX_SIDEBOARD && !rows.some(({ name }) => BASIC_LAND.test(name));
  if (deck + last === COMMANDER_DECK) return false;
  if (last <= MAX_SIDEBOARD) return isOnlyGap || deck >= CONSTRUCTED_DECK;
  // A deck's lands are more than a quarter of it, so a smaller group is an oversized sideboard.
  const isWholeDeck =
    [LIMITED_DECK, CONSTRUCTED_DECK].includes(deck) || (deck > CONSTRUCTED_DECK && deck > 3 * last);
  return deck === COMMANDER_DECK || (isOnlyGap && isWholeDeck);
}

/**
 * A Tokens section lists either the tokens that a deck makes or the cards that make them. It is the
 * second if the deck needs it to be whole, or if other categories follow it.
 */
export function leaveOutTokens(groups: Group[]): Problem[] {
  const index = groups.findIndex(({ heading }) => /^tokens?$/i.test(heading?.text ?? ''));
  const { heading, rows = [] } = groups[index] ?? {};
  const size = deckSizeOf(groups.flatMap((group) => group.rows));
  const isCategory = isWhole(size) || (groups[index + 1]?.heading && groups[index + 1]?.rows[0]?.category);
  if (!heading || (isCategory && !isWhole(size - deckSizeOf(rows)))) return [];
  move(rows, 'outside');
  groups.splice(index, 1);
  const message = 'The tokens are left out. If they are cards, rename this heading.';
  return [{ line: heading.line, message, severity: 'warning' }];
}

/** Works out from the counts what blank lines mean, where no heading says. */
export function inferZonesFromGaps(groups: Group[]): void {
  const rows = groups.flatMap((group) => group.rows);
  // A Commander heading that nothing ends has the deck under it too, after the commander.
  if (countIn(rows, 'commander') > MAX_SIDEBOARD) {
    move(rows.filter(({ zone }) => zone === 'commander').slice(1), 'main');
  }
  if (!countIn(rows, 'commander')) inferCommander(groups, rows);
  if (countIn(rows, 'sideboard')) return;

  const mainGroups = groups.filter((group) => countIn(group.rows, 'main'));
  const last = mainGroups.at(-1);
  if (!last || last.heading || mainGroups.length < 2 || last.rows.some((row) => row.zone !== 'main')) return;
  const deck = deckSizeOf(rows) - countCards(last.rows);
  const isOnlyGap = mainGroups.length === 2 && !mainGroups[0]?.heading && !countIn(rows, 'commander');
  if (isSideboard(deck, last.rows, isOnlyGap)) move(last.rows, 'sideboard');
}
