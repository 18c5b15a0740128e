import { useEffect, useRef, type RefObject } from 'react';

const GAP = 12;

function reveal(target: HTMLElement, coveredHeight: number): void {
  target.style.scrollMarginBlock = `${GAP}px ${GAP + coveredHeight}px`;
  target.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

/**
 * Keeps the tray from hiding what was rolled: a table's marked row after each roll, and any other button
 * when it is first pressed. The result is for an element that lets the page's end scroll clear of the tray.
 */
export function useRoomForTray(
  tray: RefObject<HTMLElement | null>,
  button: HTMLElement,
  serial: number,
): RefObject<HTMLDivElement | null> {
  const spacer = useRef<HTMLDivElement>(null);
  const lastShown = useRef<HTMLElement>(undefined);

  useEffect(() => {
    const cover = tray.current?.getBoundingClientRect();
    if (!cover || !spacer.current) return;
    spacer.current.style.height = `${cover.height}px`;
    const row = button.closest('thead')?.parentElement?.querySelector<HTMLElement>('[data-rolled]');
    if (!row && lastShown.current === button) return;
    lastShown.current = button;
    const isBeside = !row && button.getBoundingClientRect().right < cover.left;
    reveal(row ?? button, isBeside ? 0 : innerHeight - cover.top);
  }, [tray, button, serial]);

  return spacer;
}
