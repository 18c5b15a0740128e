import type { PDFDocumentProxy } from 'pdfjs-dist';
import type { Destination } from '../../core/fragment';

export interface OutlineEntry {
  title: string;
  destination?: Destination;
  /** An address outside the document. */
  url?: string;
  children: OutlineEntry[];
}

type PdfjsOutline = NonNullable<Awaited<ReturnType<PDFDocumentProxy['getOutline']>>>;

function toEntries(items: PdfjsOutline): OutlineEntry[] {
  return items.map(({ title, dest, url, items: children }) => ({
    title: title.replaceAll('\0', '').trim() || 'Untitled',
    destination: dest ?? undefined,
    url: url ?? undefined,
    children: toEntries(children),
  }));
}

export async function readOutline(pdf: PDFDocumentProxy): Promise<OutlineEntry[]> {
  return toEntries((await pdf.getOutline().catch(() => null)) ?? []);
}
