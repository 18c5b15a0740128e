import { posix } from 'node:path';
import { decodeText, fileNameFor } from '@site/primitives/core';
import { PICTURE_EXTENSIONS, type Bytes, type SiteBuilder } from '@site/primitives/node';
import type { ResolveLink } from '../core/parse/markdown';
import { parseRecipe } from '../core/parse/parseRecipe';
import { RecipeError } from '../core/parse/recipeError';
import type { ParsedRecipe } from '../core/recipe';
import type { Privacy } from './formats/assemble';
import { findJsonRecipes, parseJson } from './formats/findJsonRecipes';
import { readJsonRecipe } from './formats/jsonRecipe';
import { pick, textOf } from './formats/jsonValues';
import { inWords, isJsonFile, type Note } from './notes';

/** Something that may be a recipe, whatever its format. */
export interface Draft {
  note: Note;
  /** All that the result depends on, but for where its links lead. */
  inputs: Bytes[];
  /** Throws a `RecipeError` if it is none. */
  parse: (resolveLink: ResolveLink) => ParsedRecipe;
}

/** A JSON file may hold a whole collection. */
const MOST_JSON_BYTES = 16_000_000;

/** The engine knows the marks in front matter. Those that only a format's reader can see are acted on here. */
function unlessPrivate(
  site: SiteBuilder,
  draft: Draft,
  privacy: Privacy | undefined,
  isWholeFile = true,
): Draft[] {
  if (!privacy) return [draft];
  const { note } = draft;
  const { line, doubt } = privacy;
  const message = `"${inWords(note.name)}" is left out, as it may be private, going by ${doubt}. Say which it is with a field "publish" or "private" that is true.`;
  if (doubt) site.report(note.file, [{ line, message, severity: 'warning', kind: 'may be private' }]);
  if (site.showsPrivate) return [{ ...draft, note: { ...note, file: { ...note.file, isPrivate: true } } }];
  if (isWholeFile) site.content.keepPrivate(note.file.path);
  return [];
}

function markdownDraft({ showsPrivate }: SiteBuilder, note: Note): Draft {
  const [bytes, fallbackTitle] = [note.file.read(), inWords(note.name)];
  return {
    note,
    inputs: [bytes, fallbackTitle, String(showsPrivate)],
    parse: (resolveLink) => parseRecipe(bytes, { fallbackTitle, showsPrivate, resolveLink }),
  };
}

async function cooklangDrafts(site: SiteBuilder, note: Note): Promise<Draft[]> {
  const { privacyOfCooklang, readCooklang } = await import('./formats/cooklang');
  const { file } = note;
  const [bytes, fallbackTitle] = [file.read(), inWords(note.name)];
  const ofSteps = site.content
    .files(posix.dirname(file.path), PICTURE_EXTENSIONS)
    .flatMap(({ name, path }) => {
      const [, dish, place = ''] = /^(.*?)\.(\d+(?:\.\d+)?)$/.exec(name) ?? [];
      return dish?.toLowerCase() === file.name.toLowerCase() ? [[place, posix.basename(path)] as const] : [];
    });
  const draft: Draft = {
    note,
    inputs: [bytes, fallbackTitle, JSON.stringify(ofSteps)],
    parse: (resolveLink) =>
      readCooklang(bytes, { fallbackTitle, resolveLink, stepPictures: new Map(ofSteps) }),
  };
  return unlessPrivate(site, draft, privacyOfCooklang(bytes));
}

/** A file of several recipes is like a folder of them. */
function jsonDrafts(site: SiteBuilder, whole: Note): Draft[] {
  const bytes = whole.file.read();
  const refuse = (message: string): never => {
    throw new RecipeError([{ line: 1, message }]);
  };
  if (bytes.length > MOST_JSON_BYTES)
    refuse('This file is over 16 MB, so it is left out. Try "npm run import" on it.');
  const text = decodeText(bytes);
  const found = findJsonRecipes(parseJson(text));
  if (found.length === 0) refuse('This JSON holds no schema.org Recipe, so it is left out.');

  const isAlone = found.length === 1;
  return found.flatMap(({ data, privacy }, index) => {
    const name = fileNameFor(textOf(pick(data, 'name', 'title')).slice(0, 60)) || String(index + 1);
    const note = isAlone
      ? whole
      : { ...whole, name, folders: [...whole.folders, whole.name], isBundle: false };
    const options = { fallbackTitle: inWords(note.name), text: isAlone ? text : '' };
    const draft = {
      note,
      inputs: [JSON.stringify([data, options])],
      parse: () => readJsonRecipe(data, options),
    };
    return unlessPrivate(
      site,
      draft,
      privacy,
      found.every((each) => each.privacy),
    );
  });
}

/** What a file holds that may be published. Throws a `RecipeError` if it cannot be opened. */
export async function draftsOf(site: SiteBuilder, note: Note): Promise<Draft[]> {
  if (note.file.extension === 'cook') return cooklangDrafts(site, note);
  return isJsonFile(note.file) ? jsonDrafts(site, note) : [markdownDraft(site, note)];
}
