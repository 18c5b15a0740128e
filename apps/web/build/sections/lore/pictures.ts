import { posix } from 'node:path';
import { picturesOf, type LoreDocument } from '@site/lore/core';
import type { BookPicture } from '@site/lore/node';
import type { PictureSource } from '@site/primitives/core';
import { nearestMatch } from '@site/primitives/node';
import sharp from 'sharp';
import { addPicture, measurePicture, PICTURE_EXTENSIONS } from '../../site/pictures';
import type { ContentFile, SiteBuilder } from '../../site/types';

const WEB_WIDTHS = [160, 700, 1400];
const PRINT_WIDTH = 2600;
const SMALL_ENOUGH_FOR_OFFLINE = 30_000;

export interface FoundPicture {
  file: ContentFile;
  width: number;
  height: number;
}

export interface PictureShelf {
  /** The picture that line `line` of `from` names. If it is missing or unreadable, that is reported. */
  find: (named: { path: string; line: number }, from: { path: string }) => Promise<FoundPicture | undefined>;
  /** A document's pictures by path, with `undefined` for those that have been reported. */
  findAll: (document: LoreDocument) => Promise<Map<string, FoundPicture | undefined>>;
}

function remembering<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new Map<Key, Value>();
  return (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key) as Value;
  };
}

export function createPictureShelf(site: SiteBuilder): PictureShelf {
  const measure = remembering((file: ContentFile) => measurePicture(site, file));

  const find: PictureShelf['find'] = async ({ path, line }, from) => {
    const file = site.content.find(path);
    if (!file) {
      const neighbours = site.content
        .files(posix.dirname(path), PICTURE_EXTENSIONS)
        .map((other) => other.path);
      const nearest = nearestMatch(path, neighbours);
      const hint = nearest ? ` Did you mean ${posix.basename(nearest)}?` : '';
      site.report(from, [{ line, message: `The content folder has no picture at ${path}.${hint}` }]);
      return undefined;
    }
    const size = await measure(file);
    return size && { file, ...size };
  };

  const findAll = remembering(async (document: LoreDocument) => {
    const found = new Map<string, FoundPicture | undefined>();
    for (const picture of picturesOf(document)) found.set(picture.path, await find(picture, document));
    return found;
  });

  return { find, findAll };
}

/** Serves a drawing as it is, and a photograph in several sizes. */
export function addWebPicture(site: SiteBuilder, { file, width, height }: FoundPicture): PictureSource {
  const path = `/pictures/${file.path}`;
  if (file.extension === 'svg') {
    const offline = file.read().length < SMALL_ENOUGH_FOR_OFFLINE ? 'site' : undefined;
    return { src: site.addAsset({ path, bytes: file.read, offline }), width, height };
  }
  const widths = [...new Set(WEB_WIDTHS.map((size) => Math.min(size, width)))];
  const largest = Math.max(...widths);
  return addPicture(site, {
    path: `${path}.webp`,
    source: file.read,
    width: largest,
    height: Math.max(1, Math.round((height * largest) / width)),
    widths,
    offline: true,
  });
}

/** A photograph or a drawn map as a book takes it: upright, no larger than print needs, with no metadata. */
export async function toPrint(site: SiteBuilder, original: Uint8Array): Promise<BookPicture> {
  const bytes = await site.cached('lore', [original, `print ${PRINT_WIDTH}`], async () => {
    const image = sharp(original).autoOrient().resize(PRINT_WIDTH, null, { withoutEnlargement: true });
    const { isOpaque } = await sharp(original).stats();
    return (isOpaque ? image.jpeg({ quality: 80, mozjpeg: true }) : image.png()).toBuffer();
  });
  const { format, width, height } = await sharp(bytes).metadata();
  return { bytes, format: format === 'png' ? 'png' : 'jpg', width, height };
}

export async function toBookPicture(
  site: SiteBuilder,
  { file, width, height }: FoundPicture,
): Promise<BookPicture> {
  return file.extension === 'svg'
    ? { bytes: file.read(), format: 'svg', width, height }
    : toPrint(site, file.read());
}
