import { posix } from 'node:path';
import { decodeLeniently, decodeText, type PictureSource } from '@site/primitives/core';
import { PICTURE_EXTENSIONS, type ContentFile, type SiteBuilder } from '@site/primitives/node';
import type { ParsedRecipe } from '../core/recipe';
import { EMPTY_PLATE } from './emptyPlate';
import { isJsonFile, type Note } from './notes';

const THUMBNAIL = { width: 800, height: 600, widths: [360, 800] };
const WIDEST_IN_TEXT = 960;
/** What Hugo's themes, Nextcloud and Mealie call the picture of a folder that is one page. */
const BUNDLE_COVER = /^(?:cover|feature|thumb|hero|full$|original$)/i;

interface RecipePictures {
  /** An empty plate, when the recipe has no picture of its own. */
  thumbnail: PictureSource;
  thumbnailPath: string;
  isOwn: boolean;
  /** Those in the text, by the `src` written there. */
  pictures: Record<string, PictureSource>;
}

type Reference = ParsedRecipe['pictures'][number];

function findReferred(
  site: SiteBuilder,
  { file }: Note,
  references: Reference[],
): (Reference & { picture: ContentFile })[] {
  const missed = new Set<string>();
  return references.flatMap((reference) => {
    const { src, line } = reference;
    const picture = site.pictures.find(src, file);
    if (picture) return { ...reference, picture };
    if (/^https?:\/\//i.test(src) || missed.has(src)) return [];
    missed.add(src);
    const message = `The picture "${src.slice(0, 80)}" is left out: there is no such picture that can be shown. Put it beside the recipe, or in a folder called "images".`;
    site.report(file, [{ line, message, severity: 'warning', kind: 'missing recipe picture' }]);
    return [];
  });
}

/** The pictures that belong to a recipe by their names. One that only its private text shows stays private. */
function findNamed(
  site: SiteBuilder,
  { file, name, isBundle }: Note,
  referred: ContentFile[],
): ContentFile[] {
  const embeds = (isJsonFile(file) ? '' : decodeText(file.read())).match(/!\[.*|<img.*/g) ?? [];
  const text = embeds
    .join('\n')
    .replace(/(?:%[\da-f]{2})+/gi, decodeLeniently)
    .toLowerCase();
  const folders = isBundle ? [posix.dirname(file.path), `${posix.dirname(file.path)}/images`] : [];
  const beside = folders.flatMap((folder) => site.content.files(folder, PICTURE_EXTENSIONS));
  const isMentioned = ({ path }: ContentFile): boolean => text.includes(posix.basename(path).toLowerCase());
  return [
    site.pictures.namedAfter({ path: file.path, name }) ?? [],
    beside.filter((picture) => BUNDLE_COVER.test(picture.name)),
  ]
    .flat()
    .filter((picture) => referred.includes(picture) || !isMentioned(picture));
}

/**
 * The thumbnail is the picture named after the recipe, or else the first that the recipe refers to.
 * `key` is the recipe's address beneath the index, which its pictures share.
 */
export async function addRecipePictures(
  site: SiteBuilder,
  note: Note,
  key: string,
  references: Reference[],
): Promise<RecipePictures> {
  const referred = findReferred(site, note, references);
  const files = referred.map(({ picture }) => picture);
  let main: ContentFile | undefined;
  for (const file of [...findNamed(site, note, files), ...files])
    main ??= (await site.pictures.measure(file)) && file;

  const thumbnailPath = `/recipeThumbnails/${key}.jpg`;
  const source = main?.read ?? (() => EMPTY_PLATE);
  const thumbnail = site.pictures.add({ ...THUMBNAIL, path: thumbnailPath, source, offline: true });

  const pictures = new Map<string, PictureSource>();
  for (const [index, { src, picture, isInField }] of referred.entries()) {
    const isShown = !isInField && picture !== main && !pictures.has(src);
    const size = isShown && (await site.pictures.measure(picture));
    if (!size) continue;
    const width = Math.min(size.width, WIDEST_IN_TEXT);
    const height = Math.max(1, Math.round((size.height * width) / size.width));
    const path = `/recipePictures/${key}/${index + 1}.jpg`;
    const options = { path, source: picture.read, width, height, widths: [width] };
    pictures.set(src, site.pictures.add({ ...options, formats: ['webp'] }));
  }
  return { thumbnail, thumbnailPath, isOwn: !!main, pictures: Object.fromEntries(pictures) };
}
