import type { PDFDocumentProxy } from 'pdfjs-dist';
import type { Destination } from '../../core/fragment';
import type { Target } from '../pages/offsetTo';

type PageReference = Parameters<PDFDocumentProxy['getPageIndex']>[0];

function spotOf([, fit, ...values]: unknown[]): Target['spot'] {
  const at = (index: number): number | null => (typeof values[index] === 'number' ? values[index] : null);
  switch ((fit as { name?: string } | undefined)?.name) {
    case 'XYZ':
      return { x: at(0), y: at(1) };
    case 'FitH':
    case 'FitBH':
      return { x: null, y: at(0) };
    case 'FitR':
      return { x: at(0), y: at(3) };
    default:
      return undefined;
  }
}

/** Where a link leads, or undefined if it is broken. The zoom that it asks for is ignored. */
export async function resolveDestination(
  pdf: PDFDocumentProxy,
  destination: Destination,
): Promise<Target | undefined> {
  try {
    const explicit = typeof destination === 'string' ? await pdf.getDestination(destination) : destination;
    if (!explicit) return undefined;
    const [reference] = explicit as unknown[];
    const index =
      typeof reference === 'number' ? reference : await pdf.getPageIndex(reference as PageReference);
    const exists = Number.isInteger(index) && index >= 0 && index < pdf.numPages;
    return exists ? { page: index + 1, spot: spotOf(explicit) } : undefined;
  } catch {
    return undefined;
  }
}
