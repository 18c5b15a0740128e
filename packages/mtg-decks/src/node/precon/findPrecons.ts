import { posix } from 'node:path';
import { PICTURE_EXTENSIONS, type ContentFile, type ContentFolder } from '@site/primitives/node';

/** Folders that sort one precon's pictures, and are not precons themselves. */
const SORTING_FOLDERS =
  /(?<=^precons\/.+?)\/(art|images?|pictures?|attachments|cards|tokens?|emblems?|fronts?|backs?)(\/.*)?$/i;

const isDataFile = ({ name, extension }: ContentFile): boolean =>
  `${name}.${extension}`.toLowerCase() === 'precon.yaml';

/**
 * Each precon's pictures, by the path of its folder. A precon is a folder at any depth with a `precon.yaml`,
 * which then has all the pictures beneath it, or else a folder of pictures.
 */
export function findPrecons(content: ContentFolder): Map<string, ContentFile[]> {
  // Its pictures would otherwise be published as a precon of their own.
  for (const file of [
    ...content.withheld('precons'),
    ...content.tree('precons').filter(({ isPrivate }) => isPrivate),
  ]) {
    if (isDataFile(file)) content.keepPrivate(posix.dirname(file.path));
  }

  const described = content
    .tree('precons')
    .filter(isDataFile)
    .map(({ path }) => posix.dirname(path))
    .filter((folder) => folder.includes('/'));
  const precons = new Map(described.map((folder): [string, ContentFile[]] => [folder, []]));
  const deepestFirst = described.toSorted((a, b) => b.length - a.length);
  for (const picture of content.tree('precons', PICTURE_EXTENSIONS)) {
    const folder =
      deepestFirst.find((candidate) => picture.path.startsWith(`${candidate}/`)) ??
      posix.dirname(picture.path).replace(SORTING_FOLDERS, '');
    if (folder.includes('/')) precons.set(folder, [...(precons.get(folder) ?? []), picture]);
  }
  return new Map([...precons].sort(([a], [b]) => a.localeCompare(b, 'en')));
}
