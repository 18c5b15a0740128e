import { useLayoutEffect, useRef, useState, type RefObject } from 'react';

export const GAP = 8;
export const CAPTION_HEIGHT = 26;
const [NARROWEST, WIDEST] = [46, 190];

/** The widest that cards can be, in pixels, for each group to have rows of its own without scrolling. */
export function useCardWidth(groups: number[], widest = WIDEST): [number, RefObject<HTMLDivElement | null>] {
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

  function fits(width: number): boolean {
    const across = Math.floor(room.width / (width + GAP));
    const rows = groups.reduce((total, count) => total + Math.ceil(count / across), 0);
    return across > 0 && rows * ((width * 680) / 488 + CAPTION_HEIGHT + GAP) <= room.height;
  }
  let width = widest;
  while (width > NARROWEST && !fits(width)) width -= 2;
  return [width, ref];
}
