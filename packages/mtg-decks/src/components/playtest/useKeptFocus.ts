import { useEffect, useRef, type FocusEvent, type RefObject } from 'react';

/**
 * A card that moves takes its button away. The focus then goes to the same card if it is still in that
 * zone, else to its neighbour, else to the control marked `data-home`. Returns the table's `onFocus`.
 */
export function useKeptFocus(
  ref: RefObject<HTMLElement | null>,
  isCovered: boolean,
): (event: FocusEvent) => void {
  const last = useRef<{ control: Element; zone?: string; id?: string; place: number }>(undefined);

  useEffect(() => {
    const table = ref.current;
    if (!table || isCovered || !last.current || last.current.control.isConnected) return;
    const { zone, id, place } = last.current;
    last.current = undefined;
    const pieces = [...table.querySelectorAll<HTMLElement>(`[data-zone="${zone}"] [data-piece]`)];
    const piece = pieces.find(({ dataset }) => dataset.piece === id) ?? pieces[place] ?? pieces.at(-1);
    (piece?.querySelector('button') ?? table.querySelector<HTMLElement>('[data-home]'))?.focus();
  });

  return ({ target }) => {
    const [zone, piece] = [
      target.closest<HTMLElement>('[data-zone]'),
      target.closest<HTMLElement>('[data-piece]'),
    ];
    const place = piece && zone ? [...zone.querySelectorAll('[data-piece]')].indexOf(piece) : 0;
    last.current = { control: target, zone: zone?.dataset.zone, id: piece?.dataset.piece, place };
  };
}
