import type { Book } from '../Book';
import { spotOffset, type Target } from '../pages/offsetTo';
import { drawPage } from './drawPage';

/** Space shown above a link's target, in CSS pixels. */
const HEADROOM = 16;

interface Excerpt extends Target {
  /** In CSS pixels. The page is scaled to this width. */
  width: number;
  /** @default the whole page */
  maxHeight?: number;
}

/** Draws a page, or the band of it that starts at a spot, turned as the book is. */
export function drawExcerpt(
  book: Book,
  canvas: HTMLCanvasElement,
  excerpt: Excerpt,
  signal: AbortSignal,
): Promise<void> {
  const { width, maxHeight = Infinity, spot } = excerpt;
  return drawPage(book, excerpt.page, signal, (page) => {
    const rotation = (page.rotate + book.layout.get().rotation) % 360;
    const scale = (width * devicePixelRatio) / page.getViewport({ scale: 1, rotation }).width;
    const viewport = page.getViewport({ scale, rotation });
    canvas.width = Math.round(viewport.width);
    canvas.height = Math.ceil(Math.min(viewport.height, maxHeight * devicePixelRatio));
    const top = spotOffset(viewport, spot).y - HEADROOM * devicePixelRatio;
    const shift = Math.max(Math.min(top, viewport.height - canvas.height), 0);
    return { canvas, viewport, transform: [1, 0, 0, 1, 0, -shift] };
  });
}
