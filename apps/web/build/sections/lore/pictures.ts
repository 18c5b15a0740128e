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
  const sizes = new Map<string, Awaited<ReturnType<typeof measurePicture>>>();
  const reported = new Set<string>();

  return async ({ path, line }, from) => {
    const file = site.content.find(path);
    if (!file) {
      const mention = `${from.path}:${line}:${path}`;
      if (!reported.has(mention)) site.report(from, [{ line, message: describeMissing(site, path) }]);
      reported.add(mention);
      return undefined;
    }
    if (!sizes.has(file.path)) sizes.set(file.path, await measurePicture(site, file));
    const size = sizes.get(file.path);
    return size && { file, ...size };
  };
}

/** Serves a drawing as it is, and a photograph in several sizes. */
function addWebPicture(site: SiteBuilder, { file, width, height }: FoundPicture): PictureSource {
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
      if (found) sources.set(named.path, addWebPicture(site, found));
    }
  }
  return sources;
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
