import { createStore, useStore } from '@site/primitives';
import { useEffect, useMemo } from 'react';
import type { Game, Setup } from '../../core/playtest/game';
import type { Move } from '../../core/playtest/play';
import { gameOf, restart, undo, withMove, type GameRecord } from '../../core/playtest/record';
import {
  findGame,
  listOf,
  readSavedGames,
  withGame,
  type DeckName,
  type SavedGame,
} from '../../core/playtest/savedGames';

export const savedGames = createStore<SavedGame[]>({
  key: 'mtg-decks:playtests',
  version: 1,
  initial: [],
  read: readSavedGames,
});

export const newSeed = (): number => Math.floor(Math.random() * 2 ** 32);

export interface GameControls {
  game: Game;
  /** The game was dealt from another version of the list. */
  isOutdated: boolean;
  canUndo: boolean;
  play: (move: Move) => void;
  undo: () => void;
  restart: () => void;
}

function change(deck: DeckName, next: (record?: GameRecord) => GameRecord | undefined): void {
  const record = next(findGame(savedGames.get(), deck));
  if (record) savedGames.set(withGame(savedGames.get(), deck, record));
}

/** The deck's game, which is kept in the browser. It is dealt just after the first render. */
export function useGame(title: string, setup: Setup): GameControls | undefined {
  const deck = useMemo(() => ({ title, list: listOf(setup) }), [title, setup]);
  const record = findGame(useStore(savedGames), deck);
  const game = useMemo(() => record && gameOf(record), [record]);

  useEffect(() => {
    if (!record) change(deck, (saved) => saved ?? { setup, seed: newSeed(), moves: [] });
  }, [record, deck, setup]);

  if (!record || !game) return undefined;
  return {
    game,
    isOutdated: listOf(record.setup) !== deck.list,
    canUndo: Boolean(undo(record)),
    play: (move) => change(deck, (latest = record) => withMove(latest, move)),
    undo: () => change(deck, (latest = record) => undo(latest)),
    restart: () => change(deck, (latest = record) => restart(latest, setup, newSeed())),
  };
}
