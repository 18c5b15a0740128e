import type { KeyboardEvent } from 'react';
import { locate, type Piece } from '../../core/playtest/game';
import type { Destination } from '../../core/playtest/play';
import { hasSecondSide, playing } from '../../core/playtest/sides';
import type { Table } from './table';
import { newSeed } from './useGame';

type Shortcut = [label: string, act: (table: Table) => void];
type CardShortcut = [label: string, act: (table: Table, piece: Piece) => void];

export const TABLE_KEYS: Record<string, Shortcut> = {
  d: ['Draw', ({ play }) => play({ kind: 'draw' })],
  n: ['Next turn', ({ play }) => play({ kind: 'nextTurn' })],
  u: ['Untap all', ({ play }) => play({ kind: 'untapAll' })],
  l: ['Library', ({ open }) => open({ kind: 'pile', zone: 'library' })],
  s: ['Shuffle', ({ play }) => play({ kind: 'shuffle', seed: newSeed() })],
  z: ['Undo', ({ undo }) => undo()],
  '?': ['This list', ({ open }) => open({ kind: 'menu' })],
};

const moveTo = (label: string, to: Destination): CardShortcut => [
  label,
  ({ play }, { id }) => play({ kind: 'move', id, to }),
];
const count = (label: string, by: number): CardShortcut => [
  label,
  ({ play }, { id }) => play({ kind: 'counter', id, counter: '+1/+1', by }),
];

export const CARD_KEYS: Record<string, CardShortcut> = {
  p: ['Play', ({ play, cardOf }, piece) => play(playing(piece.id, cardOf(piece)))],
  t: ['Tap', ({ play }, { id }) => play({ kind: 'tap', id })],
  f: [
    'Flip',
    ({ play, cardOf }, piece) => {
      const other = hasSecondSide(cardOf(piece)) ? 'back' : 'down';
      play({ kind: 'turnOver', id: piece.id, side: (piece.side ?? 'front') === 'front' ? other : 'front' });
    },
  ],
  h: moveTo('To hand', 'hand'),
  g: moveTo('To graveyard', 'graveyard'),
  x: moveTo('To exile', 'exile'),
  '+': count('Add a +1/+1 counter', 1),
  '-': count('Remove one', -1),
  o: ['Options', ({ open }, { id }) => open({ kind: 'card', id })],
};

/** The id of the piece that an event happened on. */
export function pieceAt({ target }: { target: EventTarget }): number | undefined {
  const id = (target as Element).closest<HTMLElement>('[data-piece]')?.dataset.piece;
  return id ? Number(id) : undefined;
}

/** The keys work only while the focus is on the table, so they take none from the page. */
export function pressKey(event: KeyboardEvent, table: Table): void {
  const key = event.key.toLowerCase();
  if (event.altKey || ((event.ctrlKey || event.metaKey) && (key !== 'z' || event.shiftKey))) return;
  const piece = locate(table.game, pieceAt(event))?.piece;
  const [onCard, onTable] = [CARD_KEYS[key], TABLE_KEYS[key]];
  if (piece && onCard) onCard[1](table, piece);
  else if (onTable) onTable[1](table);
  else return;
  event.preventDefault();
}
