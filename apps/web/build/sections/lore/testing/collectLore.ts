import { readPageTexts } from '@site/pdf-viewer/node';
import { createCollector, type Collector } from '../../../site/collector';
import { openContentFolder } from '../../../site/contentFolder';
import type { Book, SiteBuilder } from '../../../site/types';
import { addLore } from '../index';

/** Runs this section alone, under /hobby/. */
export async function collectLore(
  folder: string,
  cached: SiteBuilder['cached'],
): Promise<Collector & { books: Book[] }> {
  const content = openContentFolder(folder);
  const site = createCollector({ base: '/hobby/', origin: 'https://example.org', content, cached });
  return { ...site, books: await addLore(site) };
}

/** Each page's text, in lower case and with straight apostrophes. */
export async function pageTexts(pdf: Uint8Array): Promise<string[]> {
  const { value: pages = [] } = await readPageTexts(pdf);
  return pages.map(({ text }) => text.toLowerCase().replaceAll('’', "'").replace(/\s+/g, ' '));
}
