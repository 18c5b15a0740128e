import type { PDFLinkService } from 'pdfjs-dist/web/pdf_viewer.mjs';
import { destinationFragment, type Destination } from '../../core/fragment';
import type { Book } from '../Book';
import { resolveDestination } from './resolveDestination';

export async function followLink({ pdf, jumps, viewer }: Book, destination: Destination): Promise<void> {
  const target = await resolveDestination(pdf, destination);
  if (!target || !viewer.pdfDocument) return;
  // The link is about to be removed with its page, which would drop the focus out of the reader.
  if (viewer.container.contains(document.activeElement)) viewer.container.focus({ preventScroll: true });
  await jumps.to(target);
}

/** Sends the document's own links and buttons through the jump history. */
export function routeLinks(book: Book, links: PDFLinkService): void {
  const { jumps, stage, viewer } = book;
  const actions = new Map<string, () => unknown>([
    ['GoBack', () => jumps.retrace('back')],
    ['GoForward', () => jumps.retrace('forward')],
    ['PrevPage', () => stage.turn(-1)],
    ['NextPage', () => stage.turn(1)],
    ['FirstPage', () => jumps.to({ page: 1 })],
    ['LastPage', () => jumps.to({ page: viewer.pagesCount })],
  ]);
  links.executeNamedAction = (action) => void actions.get(action)?.();
  links.getDestinationHash = destinationFragment;
  links.goToDestination = (destination) => followLink(book, destination);
}
