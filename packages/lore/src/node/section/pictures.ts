import { posix } from 'node:path';
import type { PictureSource } from '@site/primitives/core';
import { nearestMatch } from '@site/primitives/node';
import { PICTURE_EXTENSIONS, type ContentFile, type SiteBuilder } from '@site/primitives/node';
import type { LoreDocument } from '../../core/tree';
import { picturesOf } from '../../core/walk';
import type { BookPicture } from '../book/manuscript';

const PRINT_WIDTH = 2600;

interface FoundPicture {
  file: ContentFile;
  width: number;
  height: number;
}

/** The picture that a line of `from` names. If it is missing or unreadable, that is reported once. */
type FindPicture = (
  named: { path: string; line: number },
  from: { path: string },
) => Promise<FoundPicture | undefined>;

function describeMissing({ content }: SiteBuilder, path: string): string {
  const neighbours = content.files(posix.dirname(path), PICTURE_EXTENSIONS).map((other) => other.path);
  const nearest = nearestMatch(path, neighbours);
  const hint = nearest ? ` Did you mean ${posix.basename(nearest)}?` : '';
  return `The content folder has no picture at ${path}.${hint}`;
}

export function createPictureFinder(site: SiteBuilder): FindPicture {
  const reported = new Set<string>();

  return async ({ path, line }, from) => {
    const file = site.content.find(path);
    if (!file) {
      const mention = `${from.path}:${line}:${path}`;
      if (!reported.has(mention)) site.report(from, [{ line, message: describeMissing(site, path) }]);
      reported.add(mention);
      return undefined;
    }
    const size = await site.pictures.measure(file);
    return size && { file, ...size };
  };
}

/** Serves every picture that these pages show. Returns them by path. */
export async function addWebPictures(
  site: SiteBuilder,
  pages: LoreDocument[],
  findPicture: FindPicture,
): Promise<Map<string, PictureSource>> {
  const sources = new Map<string, PictureSource>();
  for (const page of pages) {
    for (const named of picturesOf(page)) {
      const found = await findPicture(named, page);
      const source = found && (await site.pictures.addWhole(found.file));
      if (source) sources.set(named.path, source);
    }
  }
  return sources;
}

/** A photograph or a drawn map as a book takes it: upright, no larger than print needs, with no metadata. */
export function toPrint(site: SiteBuilder, original: Uint8Array): Promise<BookPicture> {
  return site.pictures.convert(original, { width: PRINT_WIDTH, to: 'print' });
}

export async function toBookPicture(
  site: SiteBuilder,
  { file, width, height }: FoundPicture,
): Promise<BookPicture> {
  return file.extension === 'svg'
    ? { bytes: file.read(), format: 'svg', width, height }
    : toPrint(site, file.read());
}
