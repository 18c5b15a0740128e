import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { fileNameFor, foldText } from '@site/primitives/core';
import type { Recipe } from '../../core/recipe';
import type { Photo } from './photos';
import { toMarkdown } from './toMarkdown';

const LONGEST_NAME = 60;
/** What Windows, or the site, takes to mean something else. */
const RESERVED = /^(?:con|prn|aux|nul|com\d|lpt\d|index|readme|)$/i;

/** A recipe and a picture belong together if their names are this alike. */
const loosely = (name: string): string => foldText(name).replace(/[\s_-]+/g, '');

const withoutPhotos = (markdown: string): string => markdown.replace(/\n## Photos\n[^]*/, '');
const identity = (markdown: string): string | undefined =>
  /^source: .*https?:/m.test(markdown) ? markdown.match(/^(?:title|source): .*/gm)?.join() : undefined;

export interface RecipeFolder {
  /** The file that an earlier import of this recipe made, even if it has been edited since. */
  find: (recipe: Recipe, isPrivate: boolean) => string | undefined;
  /** Writes new files under a name that nothing has. Returns the recipe's file name and text. */
  add: (recipe: Recipe, isPrivate: boolean, photos: Photo[]) => { fileName: string; markdown: string };
}

/** The one place where an import writes. Names come from titles alone, never from the paths in an export. */
export function openRecipeFolder(folder: string): RecipeFolder {
  const paths = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [];
  const taken = new Set(paths.map((path) => loosely(parse(path).name)));
  const written = new Map<string | undefined, string>();
  // The owner may have sorted earlier imports into folders.
  for (const path of paths.filter(
    (each) => /\.md$/.test(each) && statSync(join(folder, each), { throwIfNoEntry: false })?.isFile(),
  )) {
    const markdown = readFileSync(join(folder, path), 'utf8').replaceAll('\r\n', '\n');
    written.set(withoutPhotos(markdown), path).set(identity(markdown), path);
  }
  written.delete(undefined);

  return {
    find(recipe, isPrivate) {
      const markdown = toMarkdown(recipe, isPrivate);
      return written.get(markdown) ?? written.get(identity(markdown));
    },
    add(recipe, isPrivate, photos) {
      const base = fileNameFor([...recipe.title].slice(0, LONGEST_NAME).join('')).replace(
        RESERVED,
        '$&Recipe',
      );
      const namesFor = (name: string): string[] => [
        name,
        ...photos.slice(1).map((_, index) => `${name}-photo-${index + 2}`),
      ];
      let name = base;
      for (let number = 2; namesFor(name).some((each) => taken.has(loosely(each))); number++)
        name = `${base}${number}`;
      for (const each of namesFor(name)) taken.add(loosely(each));

      const files = photos.map(({ bytes, extension }, index) => ({
        bytes,
        fileName: `${namesFor(name)[index]}.${extension}`,
      }));
      const markdown = toMarkdown(
        recipe,
        isPrivate,
        files.slice(1).map(({ fileName }) => fileName),
      );
      const fileName = `${name}.md`;
      mkdirSync(folder, { recursive: true });
      for (const file of [...files, { fileName, bytes: markdown }])
        writeFileSync(join(folder, file.fileName), file.bytes, { flag: 'wx' });
      written.set(withoutPhotos(markdown), fileName);
      return { fileName, markdown };
    },
  };
}
