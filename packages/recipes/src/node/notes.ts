import { posix } from 'node:path';
import { titleFromName } from '@site/primitives/core';
import type { ContentFile, ContentFolder } from '@site/primitives/node';

/** A file of text among the recipes, which may be one. */
export interface Note {
  file: ContentFile;
  /** The file's, or its folder's if the file is that folder's `index.md` or `README.md`. */
  name: string;
  /** Those above it, from within `recipes/`. */
  folders: string[];
  /** It takes its folder's name. */
  isBundle: boolean;
}

export const FOLDER = 'recipes';

/** Of two files that want one address, the earlier kind has it. */
const EXTENSIONS = ['md', 'txt', '', 'cook', 'json', 'jsonld'];

export const isJsonFile = ({ extension }: ContentFile): boolean => extension.startsWith('json');

function toNote(file: ContentFile): Note {
  const folders = posix.dirname(file.path).split('/').slice(1);
  // An editor may have added ".txt" to "Leek.md".
  const name = file.name.replace(/(?<=.)\.md$/i, '');
  // Nextcloud keeps "Dal/recipe.json", and Mealie "dal/dal.json".
  const isExported = isJsonFile(file) && (name === 'recipe' || name === folders.at(-1));
  const folder = isExported || /^(?:_?index|readme)$/i.test(name) ? folders.pop() : undefined;
  return { file, name: folder ?? name, folders, isBundle: !!folder };
}

const asNotes = (files: ContentFile[]): Note[] =>
  files.filter(({ extension }) => EXTENSIONS.includes(extension)).map(toNote);

/** The notes that may be published, in the order in which they choose their addresses. */
export function listNotes(content: ContentFolder): Note[] {
  const rank = ({ file, isBundle }: Note): number =>
    EXTENSIONS.indexOf(file.extension) * 2 + Number(isBundle);
  return asNotes(content.tree(FOLDER)).sort((a, b) => rank(a) - rank(b));
}

export function listWithheldNotes(content: ContentFolder): Note[] {
  return asNotes(content.withheld(FOLDER));
}

/** Why a note is no recipe, whatever it holds. */
export function whyPassedOver({ folders, name }: Note): string | undefined {
  if (/^readme$/i.test(name))
    return 'A README at the top of the recipes folder is left out. If it is a recipe, name it after its dish.';
  const isTemplate = [...folders, name].some((part) =>
    /\b(?:templates?|archetypes)\b/i.test(titleFromName(part)),
  );
  return isTemplate
    ? 'This is named as a template, or is in a folder of them, so it is left out. If it is a recipe, rename or move it.'
    : undefined;
}

/** A name in words, less the date that Jekyll wants. One with spaces is already as its writer likes it. */
export function inWords(name: string): string {
  const undated = name.replace(/^\d{4}-\d\d-\d\d[- ](?=.*\p{L})/u, '');
  const words = (undated.includes(' ') ? undated : titleFromName(undated).trim()) || name;
  return words.replace(/^./u, (letter) => letter.toUpperCase());
}

/** Each recipe's category. A folder that holds every recipe is none, and nor is one made for a single dish. */
export function categorise(recipes: Note[]): (string | undefined)[] {
  const places = recipes.map(({ folders, name }) => {
    const isAlone = (): boolean =>
      recipes.filter((other) => other.folders.join() === folders.join()).length === 1;
    return folders.at(-1) === name && isAlone() ? folders.slice(0, -1) : folders;
  });
  const [first = []] = places;
  const differing = first.findIndex((folder, depth) => places.some((place) => place[depth] !== folder));
  const wrappers = differing < 0 ? first.length : differing;
  return places.map((place) => place.slice(wrappers).map(inWords).join('/') || undefined);
}
