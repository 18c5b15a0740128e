import { buttonByArrow } from '@site/primitives';
import { useState, type DOMAttributes } from 'react';
import type { Piece } from '../../core/playtest/game';
import { pieceAt } from './keys';

/** Makes a zone one stop for Tab, with arrow keys inside it. */
export function useRovingStop(
  pieces: Piece[],
  flow: 'down' | 'across',
): [tabIndexOf: (piece: Piece) => number, handlers: DOMAttributes<HTMLElement>] {
  const [lastFocused, setLastFocused] = useState<number>();
  const stop = pieces.find(({ id }) => id === lastFocused) ?? pieces[0];
  return [
    (piece) => (piece === stop ? 0 : -1),
    {
      onFocus: (event) => setLastFocused(pieceAt(event)),
      onKeyDown: (event) => buttonByArrow(event, flow)?.focus(),
    },
  ];
}
