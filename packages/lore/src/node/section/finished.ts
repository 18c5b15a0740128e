import type { ContentFile, SiteBuilder } from '@site/primitives/node';
import { slugify } from '../../core/slug';

/** "Salt Marsh map" and `SaltMarshMap` are one name. */
export const nameKey = (name: string): string => slugify(name).replaceAll('-', '');

/** The owner's finished file that has one of these names, in the first of the folders that has one. */
export function findFinished(
  site: SiteBuilder,
  names: string[],
  folders: string[],
  extensions: string[],
): ContentFile | undefined {
  const keys = names.map(nameKey);
  return folders
    .flatMap((folder) => site.content.files(folder, extensions))
    .find((file) => keys.includes(nameKey(file.name)));
}
