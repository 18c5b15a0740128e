import { posix } from 'node:path';
import type { PictureSource } from '@site/primitives/core';
import { PICTURE_EXTENSIONS, type ContentFile, type SiteBuilder } from '@site/primitives/node';
import type { ParsedRecipe } from '../core/recipe';
import { EMPTY_PLATE } from './emptyPlate';

const THUMBNAIL = { width: 800, height: 600, widths: [360, 800] };
const WIDEST_IN_TEXT = 960;

interface RecipePictures {
  /** An empty plate, when the recipe has no picture of its own. */
  thumbnail: PictureSource;
  thumbnailPath: string;
  isOwn: boolean;
  /** Those in the text, by the `src` written there. */
  pictures: Record<string, PictureSource>;
}

/** Where the file says it is, or else under that name beside the recipe. */
function findPicture(site: SiteBuilder, src: string): ContentFile | undefined {
  const path = src.replaceAll('%20', ' ').replaceAll('\\', '/');
  return [path, posix.basename(path)]
    .map((candidate) => site.content.find(posix.join('recipes', candidate)))
    .find((file) => file && PICTURE_EXTENSIONS.includes(file.extension));
}

/** The thumbnail is the picture named after the recipe, or else the first that the recipe refers to. */
export async function addRecipePictures(
  site: SiteBuilder,
  recipe: ContentFile,
  references: ParsedRecipe['pictures'],
): Promise<RecipePictures> {
  const referred = references.flatMap(({ src, line }) => {
    if (/^https?:\/\//i.test(src)) return [];
    const file = findPicture(site, src);
    const message = `The picture "${src.slice(0, 80)}" is left out: there is no such JPEG, PNG, WebP or SVG file in the recipes folder.`;
    if (!file) site.report(recipe, [{ line, message, severity: 'warning' }]);
    return file ? [{ src, file }] : [];
  });
  const named = PICTURE_EXTENSIONS.map((extension) =>
    site.content.find(`recipes/${recipe.name}.${extension}`),
  );
  const main = named.find(Boolean) ?? referred[0]?.file;

  const thumbnailPath = `/recipeThumbnails/${recipe.name}.jpg`;
  const own = main && (await site.pictures.measure(main)) ? main : undefined;
  const source = own?.read ?? (() => EMPTY_PLATE);
  const thumbnail = site.pictures.add({ ...THUMBNAIL, path: thumbnailPath, source, offline: true });

  const pictures: RecipePictures['pictures'] = {};
  for (const [index, { src, file }] of referred.entries()) {
    const size = file.path !== main?.path && (await site.pictures.measure(file));
    if (!size) continue;
    const width = Math.min(size.width, WIDEST_IN_TEXT);
    const height = Math.max(1, Math.round((size.height * width) / size.width));
    const path = `/recipePictures/${recipe.name}/${index + 1}.jpg`;
    pictures[src] = site.pictures.add({
      path,
      source: file.read,
      width,
      height,
      widths: [width],
      formats: ['webp'],
    });
  }
  return { thumbnail, thumbnailPath, isOwn: !!own, pictures };
}
