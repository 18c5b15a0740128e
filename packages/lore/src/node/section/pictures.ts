import { posix } from 'node:path';
import type { PictureSource } from '@site/primitives/core';
import { nearestMatch, PICTURE_EXTENSIONS, type ContentFile, type SiteBuilder } from '@site/primitives/node';
import type { LoreDocument, PictureNode } from '../../core/tree';
import { picturesOf } from '../../core/walk';
import type { BookPicture } from '../book/manuscript';
import { WORLDS_FOLDER } from './paths';

const PRINT_WIDTH = 2600;

type Named = Pick<PictureNode, 'path' | 'line' | 'from'> & { written?: string };

/** A picture is looked for in its own world, and not in the others. */
function homeOf(path: string): string {
  const [top = '', name] = path.split('/');
  return top.toLowerCase() === WORLDS_FOLDER ? `${top}/${name}` : top;
}

/** A page and its books ask for the same pictures, and a missing one is reported once. */
const reported = new WeakSet<Named>();

/** The picture that a line of `holder` names. One that is missing is reported, unless it is private. */
export function findPicture(
  site: SiteBuilder,
  named: Named,
  holder: { path: string },
): ContentFile | undefined {
  const from = { path: named.from ?? holder.path };
  const written = named.written ?? posix.relative(posix.dirname(from.path), named.path);
  const found = site.pictures.find(written, from, homeOf(from.path));
  const name = posix.basename(written).toLowerCase();
  const isWithheld = (): boolean =>
    site.content.withheld('').some(({ path }) => posix.basename(path).toLowerCase() === name);
  if (found || named.from || reported.has(named) || isWithheld()) return found;

  reported.add(named);
  const neighbours = site.content.files(posix.dirname(named.path), PICTURE_EXTENSIONS);
  const nearest = nearestMatch(
    name,
    neighbours.map(({ path }) => posix.basename(path)),
    3,
  );
  const message = `There is no picture "${written}", so it is left out.${nearest ? ` Did you mean ${nearest}?` : ''}`;
  site.report(from, [{ line: named.line, message, severity: 'warning', kind: 'missing picture' }]);
  return undefined;
}

/** Serves every picture that these pages show, and adds each to `sources` by its path. */
export async function addWebPictures(
  site: SiteBuilder,
  pages: LoreDocument[],
  sources: Map<string, PictureSource>,
): Promise<void> {
  for (const page of pages) {
    for (const named of picturesOf(page)) {
      const file = findPicture(site, named, page);
      const source = file && (await site.pictures.addWhole(file));
      if (source) sources.set(named.path, source);
    }
  }
}

/** A photograph or a drawn map as a book takes it: upright, no larger than print needs, with no metadata. */
export function toPrint(site: SiteBuilder, original: Uint8Array): Promise<BookPicture> {
  return site.pictures.convert(original, { width: PRINT_WIDTH, to: 'print' });
}

export async function findBookPicture(
  site: SiteBuilder,
  named: Named,
  holder: { path: string },
): Promise<BookPicture | undefined> {
  const file = findPicture(site, named, holder);
  const size = file && (await site.pictures.measure(file));
  if (!size) return undefined;
  const picture =
    file.extension === 'svg'
      ? { ...size, bytes: file.read(), format: 'svg' as const }
      : await toPrint(site, file.read());
  return { ...picture, source: file.path };
}
