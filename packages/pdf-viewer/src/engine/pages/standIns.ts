import { pagesIn } from '../../core/pageRuns';
import { pageView, visibleRun } from './geometry';
import { onPageEvent } from './onPageEvent';
import type { Viewer } from './types';

function discard(root: Element): void {
  for (const canvas of root.querySelectorAll<HTMLCanvasElement>('canvas[data-stand-in]')) {
    canvas.width = canvas.height = 0;
    canvas.remove();
  }
}

/**
 * When a zoom interrupts the redrawing of a page, pdf.js throws away the old picture too. Call this before
 * zooming, and a copy stands in for it.
 */
export function leaveStandIns(viewer: Viewer): void {
  const visible = visibleRun(viewer);
  for (const page of visible ? pagesIn(visible) : []) {
    const { div, renderTask } = pageView(viewer, page);
    const picture = div.querySelector<HTMLCanvasElement>('.canvasWrapper > canvas');
    if (!renderTask || !picture?.width || div.querySelector('[data-stand-in]')) continue;
    const copy = Object.assign(document.createElement('canvas'), {
      width: picture.width,
      height: picture.height,
    });
    copy.dataset.standIn = '';
    copy.style.transform = picture.style.transform;
    copy.getContext('2d')?.drawImage(picture, 0, 0);
    picture.after(copy);
  }
}

export function discardStandInsWhenDrawn(viewer: Viewer): void {
  viewer.eventBus.on('rotationchanging', () => discard(viewer.container));
  onPageEvent(viewer, 'pagerendered', ({ div }, { cssTransform }) => {
    if (!cssTransform) discard(div);
  });
}
