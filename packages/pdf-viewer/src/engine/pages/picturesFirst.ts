import type { RenderTask } from 'pdfjs-dist';
import { pagesIn } from '../../core/pageRuns';
import type { PdfjsCore } from '../loading/loadPdfjs';
import { pageView, visibleRun } from './geometry';
import { onPageEvent } from './onPageEvent';
import { FINISHED, type Viewer } from './types';

/** How long, in ms, a page that has been drawn waits for a slower one beside it. */
const PATIENCE = 300;

/** pdf.js draws for 15 ms in each frame, and not at all in a background tab. This only lets other tasks in. */
function drawWithoutPauses(task: RenderTask): void {
  const { onContinue } = task;
  Object.assign(task._internalRenderTask ?? {}, { _useRequestAnimationFrame: false });
  task.onContinue = (resume: () => void) => onContinue(() => setTimeout(resume));
}

/**
 * Resolves once the pages that a book opens at are on screen. Their text layers wait until then, or one
 * page's would hold up the other's picture.
 */
export function putPicturesFirst(core: PdfjsCore, viewer: Viewer): Promise<void> {
  let isWaiting = true;
  const shown = new Promise<void>((resolve) => {
    onPageEvent(viewer, 'pagerendered', () => {
      if (!isWaiting) return;
      const pages = pagesIn(visibleRun(viewer) ?? { first: 1, last: 0 });
      const areDrawn = pages.every((page) => pageView(viewer, page).renderingState === FINISHED);
      setTimeout(resolve, areDrawn ? 0 : PATIENCE);
    });
  }).then(() => void (isWaiting = false));

  onPageEvent(viewer, 'pagerender', (view) => {
    const layer = view.textLayer;
    if (!isWaiting || !layer) return;
    if (view.renderTask) drawWithoutPauses(view.renderTask);
    const render = layer.render.bind(layer);
    layer.render = async (options) => {
      if (isWaiting) await shown;
      if (view.textLayer !== layer) throw new core.AbortException('The page has been put away.');
      return render(options);
    };
  });
  return shown;
}
