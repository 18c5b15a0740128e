import { groupBy } from '@site/primitives/core';
import type { PDFDocumentProxy } from 'pdfjs-dist';

type Outline = NonNullable<Awaited<ReturnType<PDFDocumentProxy['getOutline']>>>;

const MOST_HEADINGS = 3;

const flatten = (items: Outline): Outline => items.flatMap((item) => [item, ...flatten(item.items)]);

async function pageIndexOf(pdf: PDFDocumentProxy, { dest }: Outline[number]): Promise<number | undefined> {
  const [page] = (typeof dest === 'string' ? await pdf.getDestination(dest) : dest) ?? [];
  return typeof page === 'number' ? page : page && pdf.getPageIndex(page);
}

/** For each page, the sections of the outline that start on it, or else the one that runs on to it. */
export async function readHeadings(pdf: PDFDocumentProxy): Promise<(string | undefined)[]> {
  const sections = await Promise.all(
    flatten((await pdf.getOutline()) ?? []).map(async (item) => ({
      title: item.title.trim(),
      // A section may lead to a page that has been taken out.
      index: await pageIndexOf(pdf, item).catch(() => undefined),
    })),
  );
  const byPage = groupBy(sections, ({ title, index }) => (title ? [index] : []));
  let running: string | undefined;
  return Array.from({ length: pdf.numPages }, (_, index) => {
    const titles = byPage.get(index)?.map(({ title }) => title) ?? [];
    running = titles.at(-1) ?? running;
    return titles.slice(0, MOST_HEADINGS).join(' · ') || running;
  });
}
