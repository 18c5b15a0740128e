import type { PdfjsCore } from '../loading/loadPdfjs';
import type { Stage } from './Stage';

/** A mouse's notch is about 100 pixels and a trackpad's pinch a few; the cap gives both a usable pace. */
const MAX_WHEEL_PIXELS = 20;
const WHEEL_LINE_PIXELS = 16;

/** Zooms about the pointer on Ctrl-wheel (which is also how a trackpad pinches), and about a pinch's centre. */
export function watchZoomGestures(
  core: PdfjsCore,
  container: HTMLElement,
  stage: Stage,
  signal: AbortSignal,
): void {
  function zoom(factor: number, clientX: number, clientY: number): void {
    const { x, y } = container.getBoundingClientRect();
    stage.zoomBy(factor, { x: clientX - x, y: clientY - y });
  }

  function zoomOnWheel(event: WheelEvent): void {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PIXELS);
    const capped = Math.min(Math.max(pixels, -MAX_WHEEL_PIXELS), MAX_WHEEL_PIXELS);
    zoom(Math.exp(-capped / 100), event.clientX, event.clientY);
  }

  const pan = (x: number, y: number): void => container.scrollBy(-x, -y);

  container.addEventListener('wheel', zoomOnWheel, { signal, passive: false });
  new core.TouchManager({
    container,
    signal,
    onPanning: pan,
    onPinching([x, y]: [number, number], before: number, after: number, panX: number, panY: number) {
      zoom(after / before, x, y);
      pan(panX, panY);
    },
  });
}
