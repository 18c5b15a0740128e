import { BOARDS, countCards } from '../decklist/decklist';
import { CARD_COUNTERS, TALLIES, ZONES, type Setup } from './game';
import type { Move } from './play';
import { MAX_PIECES, type GameRecord } from './record';

/** A deck is known by its title and its list, since it may have no address and titles repeat. */
export interface DeckName {
  title: string;
  list: string;
}

export interface SavedGame extends DeckName {
  record: GameRecord;
}

const MAX_SAVED = 12;
/** The share of its lines that a list has in common with an earlier version of itself. */
const LIKENESS = 2 / 3;

/** The same for the same cards, in any order and printing. */
export function listOf({ entries }: Setup): string {
  return entries
    .map(({ board, quantity, name }) => `${board} ${quantity} ${name}`)
    .sort()
    .join('\n');
}

const isSame = (a: DeckName, b: DeckName): boolean => a.title === b.title && a.list === b.list;

function isVersionOf(a: DeckName, b: DeckName): boolean {
  const [lines, others] = [a.list.split('\n'), new Set(b.list.split('\n'))];
  const shared = lines.filter((line) => others.has(line)).length;
  return a.title === b.title && shared >= LIKENESS * Math.max(lines.length, others.size);
}

/** The deck's own game, or else one that was under way when its list changed. */
export function findGame(saved: readonly SavedGame[], deck: DeckName): GameRecord | undefined {
  const found =
    saved.find((game) => isSame(game, deck)) ??
    saved.find((game) => game.record.moves.length > 0 && isVersionOf(game, deck));
  return found?.record;
}

/** Latest first. A like list's game is left as it is, since that may be another deck. */
export function withGame(saved: readonly SavedGame[], deck: DeckName, record: GameRecord): SavedGame[] {
  return [{ ...deck, record }, ...saved.filter((game) => !isSame(game, deck))].slice(0, MAX_SAVED);
}

type Check = (value: unknown) => boolean;

const text: Check = (value) => typeof value === 'string';
const whole: Check = Number.isInteger;
const optional =
  (check: Check): Check =>
  (value) =>
    value === undefined || check(value);
const oneOf =
  (choices: readonly unknown[]): Check =>
  (value) =>
    choices.includes(value);
const each =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.every(check);
const shape =
  (fields: Record<string, Check>): Check =>
  (value) =>
    typeof value === 'object' &&
    value !== null &&
    Object.entries(fields).every(([name, check]) => check(Reflect.get(value, name)));

const side = oneOf(['front', 'back', 'down']);
const card = {
  name: text,
  id: optional(text),
  set: optional(text),
  collectorNumber: optional(text),
  stats: optional(text),
};

const MOVES: Record<Move['kind'], Record<string, Check>> = {
  keep: {},
  draw: {},
  nextTurn: {},
  untapAll: {},
  mulligan: { seed: whole },
  shuffle: { seed: whole },
  tap: { id: whole },
  turnOver: { id: whole, side },
  counter: { id: whole, counter: oneOf(CARD_COUNTERS), by: whole },
  tally: { tally: oneOf(TALLIES), by: whole },
  token: { card: shape(card) },
  move: {
    id: whole,
    to: oneOf([...ZONES, 'bottom']),
    side: optional(side),
    loyalty: optional(whole),
    seed: optional(whole),
  },
};
const moves = Object.entries(MOVES).map(([kind, fields]) => shape({ kind: oneOf([kind]), ...fields }));

const entries = each(
  shape({ ...card, board: oneOf(BOARDS), quantity: (value) => whole(value) && Number(value) >= 0 }),
);

const record: Check = shape({
  setup: shape({
    entries: (value) => entries(value) && countCards(value as Setup['entries']) <= MAX_PIECES,
    life: whole,
    freeMulligans: whole,
  }),
  seed: whole,
  moves: each((move) => moves.some((check) => check(move))),
  previous: optional((value) => record(value)),
});

/** The games in stored data that can still be played. */
export function readSavedGames(data: unknown): SavedGame[] {
  return Array.isArray(data) ? (data.filter(shape({ title: text, list: text, record })) as SavedGame[]) : [];
}
