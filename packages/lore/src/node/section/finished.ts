import type { ContentFile, SiteBuilder } from '@site/primitives/node';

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
