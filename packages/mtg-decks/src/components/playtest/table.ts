import type { Card } from '../../core/cards/card';
import type { Piece, Zone } from '../../core/playtest/game';
import type { GameControls } from './useGame';

/** The zones that lie as piles, and open to be looked through. */
export type Pile = Exclude<Zone, 'hand' | 'battlefield'>;

export const ZONE_NAMES: Record<Zone, string> = {
  library: 'Library',
  hand: 'Hand',
  battlefield: 'Battlefield',
  graveyard: 'Graveyard',
  exile: 'Exile',
  command: 'Command',
  sideboard: 'Sideboard',
};

/** What is open over the table. */
export type View =
  | { kind: 'card'; id: number; from?: View }
  | { kind: 'pile'; zone: Pile }
  | { kind: 'top'; seen: number[] }
  | { kind: 'tokens' | 'tallies' | 'menu' };

/** What every part of the table is handed. */
export interface Table extends GameControls {
  cardOf: (piece: Piece) => Card;
  /** With nothing, it closes what is open. */
  open: (view?: View) => void;
}
