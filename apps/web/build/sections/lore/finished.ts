import type { Entry, Wiki } from '@site/lore/core';
import { countPages, parseFinishedBook } from '@site/lore/node';
import type { ContentFile, SiteBuilder } from '../../site/types';

/** A PDF, whoever made it. */
export interface Volume {
  title: string;
  pdf: Uint8Array;
  searchablePdf: Uint8Array;
  /** Where each entry is, so far as that is known. */
  pages: ReadonlyMap<Entry, number>;
}

/** The owner's finished file of this name, in the first of the folders that has one. */
export function findFinished(
  site: SiteBuilder,
  name: string,
  folders: string[],
  extensions: string[],
): ContentFile | undefined {
  return folders
    .flatMap((folder) => site.content.files(folder, extensions))
    .find((file) => file.name.toLowerCase() === name.toLowerCase());
}

/** The file beside a finished one that says where things are in it. */
export function findPositions(site: SiteBuilder, finished: ContentFile): ContentFile | undefined {
  return site.content.find(finished.path.replace(/\.\w+$/, '.yaml'));
}

export async function readFinishedBook(site: SiteBuilder, file: ContentFile, wiki: Wiki): Promise<Volume> {
  const pdf = file.read();
  const title = file.name.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ');
  const volume = { title, pdf, searchablePdf: pdf, pages: new Map<Entry, number>() };
  if (!pdf.subarray(0, 1024).includes('%PDF-')) {
    site.report(file, [{ line: 1, message: 'This file is not a PDF. Export it again.' }]);
    return volume;
  }
  const positions = findPositions(site, file);
  if (!positions) return volume;
  const { value, problems } = parseFinishedBook(positions.read(), wiki, await countPages(pdf));
  site.report(positions, problems);
  return { ...volume, title: value.title ?? title, pages: value.pages };
}
