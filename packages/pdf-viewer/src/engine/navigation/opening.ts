import type { LinkRequest } from '../../core/fragment';
import type { Zoom } from '../../core/zoom';
import type { Book } from '../Book';
import type { Target } from '../pages/offsetTo';
import { findBookmark } from './bookmarks';
import { targetOf } from './followRequest';

/** Where a book opens, and at what zoom: as the link asks, else as it was left, else at the start. */
export async function chooseOpening(
  { pdf, key }: Pick<Book, 'pdf' | 'key'>,
  request: LinkRequest,
  options: { zoom: Zoom; remember: boolean },
): Promise<{ target: Target; zoom: Zoom }> {
  const linked = await targetOf({ pdf }, request);
  const bookmark = options.remember && !linked && !request.search ? findBookmark(key) : undefined;
  const zoom = request.zoom ?? bookmark?.zoom ?? options.zoom;
  const target = linked ?? { page: bookmark?.page ?? 1, corner: zoom === 'page-fit' ? undefined : bookmark };
  return { target, zoom };
}
