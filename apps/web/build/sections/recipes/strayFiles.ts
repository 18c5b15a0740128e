import { posix } from 'node:path';
import { PICTURE_EXTENSIONS } from '../../site/pictures';
import type { ContentFile, SiteBuilder } from '../../site/types';

function adviceFor({ name, extension }: ContentFile, isClaimed: boolean): string | undefined {
  if (/^(?:heic|heif|tiff?|bmp|dng)$/.test(extension))
    return `A .${extension} picture cannot be used. Export it as a JPEG.`;
  if (/^(?:txt|rtf|docx?|odt)$/.test(extension) && !/^(?:readme|licen[cs]e)$/i.test(name))
    return `This file is not read. If it is a recipe, save its text as "${name}.md".`;
  if (PICTURE_EXTENSIONS.includes(extension) && !isClaimed)
    return `No recipe uses this picture. Name it after its recipe's file: LeekSoup.${extension} for LeekSoup.md.`;
  return undefined;
}

/** Warns of photos and recipes that were put in the folder, and would otherwise be passed over in silence. */
export function reportStrayFiles(site: SiteBuilder, recipes: ContentFile[], pictureSources: string[]): void {
  const referred = pictureSources.map((src) => posix.parse(src.replaceAll('%20', ' ').replaceAll('\\', '/')));
  const claimed = new Set([...recipes, ...referred].map(({ name }) => name.normalize().toLowerCase()));
  for (const file of site.content.files('recipes')) {
    const message = adviceFor(file, claimed.has(file.name.toLowerCase()));
    if (message) site.report(file, [{ line: 1, message, severity: 'warning' }]);
  }
}
