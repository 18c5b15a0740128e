import type { LinkRequest } from '../../core/fragment';
import type { Zoom } from '../../core/zoom';
import type { Book } from '../Book';
import type { Target } from '../pages/offsetTo';
import type { Place } from '../pages/types';
import { findBookmark, findVisit } from './bookmarks';
import { targetOf } from './followRequest';

interface Opening {
  /** Where the book was left, if it opens there. */
  place?: Place;
  /** Where a link leads, if it opens there. */
  linked?: Target;
  search?: string;
  zoom: Zoom;
  wantsSpreads: boolean;
}

/** How a book opens: as this visit left it, else as the link asks, else as it was last left. */
export async function chooseOpening(
  { pdf, key }: Pick<Book, 'pdf' | 'key'>,
  request: LinkRequest,
  options: { zoom: Zoom; spreads: boolean; remember: boolean; currentVisit: () => string | undefined },
): Promise<Opening> {
  const [visit, bookmark] = options.remember
    ? [findVisit(key, options.currentVisit()), findBookmark(key)]
    : [];
  const wantsSpreads = bookmark?.spreads ?? options.spreads;
  if (visit) {
    // From any other page, the link's search would carry the reader off to a match.
    const search = visit.page === request.page ? request.search : undefined;
    return { place: visit, search, zoom: visit.zoom, wantsSpreads };
  }

  const { search } = request;
  const linked = await targetOf({ pdf }, request);
  const place = linked || search ? undefined : bookmark;
  return { place, linked, search, zoom: request.zoom ?? place?.zoom ?? options.zoom, wantsSpreads };
}
