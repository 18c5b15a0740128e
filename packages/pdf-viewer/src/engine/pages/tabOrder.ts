import { pageView, visibleRun } from './geometry';
import { onPageEvent } from './onPageEvent';
import type { Viewer } from './types';

/** Makes Tab stop only at links and fields, starting from the pages on show instead of those drawn above. */
export function arrangeTabOrder(viewer: Viewer, signal: AbortSignal): void {
  const { container } = viewer;
  onPageEvent(viewer, 'pagerender', ({ textLayer }) => textLayer?.div.removeAttribute('tabindex'));

  function startFromVisiblePage({ key, shiftKey, target }: KeyboardEvent): void {
    const visible = key === 'Tab' && !shiftKey && target === container && visibleRun(viewer);
    if (!visible) return;
    // The browser moves the focus on from here.
    const { div } = pageView(viewer, visible.first);
    div.tabIndex = -1;
    div.focus({ preventScroll: true });
    div.addEventListener('blur', () => div.removeAttribute('tabindex'), { once: true });
  }
  container.addEventListener('keydown', startFromVisiblePage, { signal });
}
