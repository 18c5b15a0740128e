import { onBoard, type DeckEntry } from '../decklist/decklist';
import { deal, type Game, type Setup } from './game';
import { play, type Move } from './play';

/** A game as its deal and its moves. It holds its own list, so it outlives changes to the deck. */
export interface GameRecord {
  setup: Setup;
  seed: number;
  moves: Move[];
  /** The game that this one replaced, so that starting again can be undone. */
  previous?: GameRecord;
}

/** The most cards that a table takes. */
export const MAX_PIECES = 10_000;

const COMMANDER = { life: 40, freeMulligans: 1 };
const DUEL = { life: 20, freeMulligans: 0 };
/** The formats with a command zone, by Scryfall's key. */
const STARTS: Record<string, Omit<Setup, 'entries'>> = {
  commander: COMMANDER,
  brawl: { life: 25, freeMulligans: 1 },
  standardbrawl: { life: 25, freeMulligans: 1 },
  oathbreaker: { life: 20, freeMulligans: 1 },
  paupercommander: { life: 30, freeMulligans: 1 },
  duel: DUEL,
};

/** With no format, a list that has a commander is played as Commander. */
export function setupOf(deck: readonly DeckEntry[], format = ''): Setup {
  const entries = onBoard(deck, 'commander', 'main', 'sideboard').map(
    ({ name, set, collectorNumber, quantity, board }) => ({ name, set, collectorNumber, quantity, board }),
  );
  return { entries, ...(STARTS[format] ?? (onBoard(deck, 'commander').length > 0 ? COMMANDER : DUEL)) };
}

export function gameOf({ setup, seed, moves }: GameRecord): Game {
  return moves.reduce(play, deal(setup, seed));
}

/** A move that cannot be made is not recorded, so that Undo always undoes something. */
export function withMove(record: GameRecord, move: Move): GameRecord {
  const game = gameOf(record);
  return play(game, move) === game ? record : { ...record, moves: [...record.moves, move] };
}

export function restart({ previous: _, ...previous }: GameRecord, setup: Setup, seed: number): GameRecord {
  return { setup, seed, moves: [], previous };
}

/** `undefined` when there is nothing to undo. */
export function undo(record: GameRecord): GameRecord | undefined {
  return record.moves.length > 0 ? { ...record, moves: record.moves.slice(0, -1) } : record.previous;
}
