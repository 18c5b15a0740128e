import type { LinkRequest } from '../../core/fragment';
import type { Book } from '../Book';
import type { Target } from '../pages/offsetTo';
import { resolveDestination } from './resolveDestination';

export async function targetOf(
  { pdf }: Pick<Book, 'pdf'>,
  { page, destination }: LinkRequest,
): Promise<Target | undefined> {
  return (destination && (await resolveDestination(pdf, destination))) || (page ? { page } : undefined);
}

/** Does what a link's fragment asks of a book that is already open. */
export async function followRequest(book: Book, request: LinkRequest): Promise<void> {
  if (request.zoom) book.stage.setZoom(request.zoom);
  const target = await targetOf(book, request);
  if (target && !(await book.jumps.to(target))) return;
  if (request.search) book.finder.open({ text: request.search, matchCase: false, wholeWords: false });
}
