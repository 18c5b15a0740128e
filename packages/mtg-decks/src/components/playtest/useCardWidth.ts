import { useLayoutEffect, useRef, useState, type RefObject } from 'react';

export const GAP = 8;
export const CAPTION_HEIGHT = 26;
const [NARROWEST, WIDEST] = [46, 190];
const SHALLOW = 210;

interface Fit {
  /** Of a card, in pixels. */
  width: number;
  /** How many cards a row has room for. */
  across: number;
  /** There is too little height for each group to have rows of its own. */
  isShallow: boolean;
}

/** The widest that these groups of cards can be, for the area to hold them without scrolling. */
export function useCardWidth(groups: number[], widest = WIDEST): [Fit, RefObject<HTMLDivElement | null>] {
  const ref = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const area = ref.current;
    if (!area) return;
    // With the scroll bar, which would otherwise come and go as the cards change size.
    const measure = (): void => setRoom({ width: area.offsetWidth - GAP, height: area.offsetHeight - GAP });
    const observer = new ResizeObserver(measure);
    observer.observe(area);
    measure();
    return () => observer.disconnect();
  }, []);

  const isShallow = room.height < SHALLOW && room.width > 2 * room.height;
  const counts = isShallow ? [groups.reduce((total, count) => total + count)] : groups;
  const acrossAt = (width: number): number => Math.max(1, Math.floor(room.width / (width + GAP)));
  function fits(width: number): boolean {
    const rows = counts.reduce((total, count) => total + Math.ceil(count / acrossAt(width)), 0);
    return rows * ((width * 680) / 488 + CAPTION_HEIGHT + GAP) <= room.height;
  }
  let width = widest;
  while (width > NARROWEST && !fits(width)) width -= 2;
  return [{ width, across: acrossAt(width), isShallow }, ref];
}
