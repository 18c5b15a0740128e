import type { Zoom } from '../../core/zoom';
import type { Book } from '../Book';

const MAX_INTERVAL = 300;
const MAX_DISTANCE = 30;
/** Enough to fill the width with one column of two. */
const MAGNIFICATION = 2;

/** A double tap on fitted pages zooms in about the finger, and the next one fits them again. */
export function watchDoubleTaps({ viewer: { container }, layout, stage }: Book, signal: AbortSignal): void {
  let lastTap: PointerEvent | undefined;
  let lastFit: Zoom = 'auto';

  function toggleZoom({ clientX, clientY }: PointerEvent): void {
    const { zoom } = layout.get();
    if (typeof zoom === 'number') return stage.setZoom(lastFit);
    lastFit = zoom;
    const { x, y } = container.getBoundingClientRect();
    stage.zoomBy(MAGNIFICATION, { x: clientX - x, y: clientY - y });
  }

  // A finger that scrolls is cancelled, not lifted.
  function handleLift(tap: PointerEvent): void {
    const isOnControl = (tap.target as Element).closest('.annotationLayer section');
    const isTap = tap.pointerType === 'touch' && tap.isPrimary && !isOnControl;
    const isSecond =
      lastTap &&
      tap.timeStamp - lastTap.timeStamp < MAX_INTERVAL &&
      Math.hypot(tap.clientX - lastTap.clientX, tap.clientY - lastTap.clientY) < MAX_DISTANCE;
    lastTap = isTap && !isSecond ? tap : undefined;
    if (isTap && isSecond) toggleZoom(tap);
  }
  container.addEventListener('pointerup', handleLift, { signal });
}
