import { isDeepStrictEqual } from 'node:util';
import { counted } from '@site/primitives/core';
import type { CommandTools } from '@site/primitives/node';
import { parseRecipe } from '../../core/parse/parseRecipe';
import { RecipeError } from '../../core/parse/recipeError';
import type { ParsedRecipe } from '../../core/recipe';
import type { FoundRecipe } from '../formats/findJsonRecipes';
import { readJsonRecipe } from '../formats/jsonRecipe';
import { pick, textOf } from '../formats/jsonValues';
import { FOLDER } from '../notes';
import { findRecipes } from './findRecipes';
import { findPhotos } from './photos';
import { openRecipeFolder } from './recipeFolder';
import { sourceOf, type Opened, type Source } from './sources';
import { essenceOf } from './toMarkdown';

const USAGE = `Say what to import: npm run import -- <file, folder or URL>
It reads web pages, schema.org JSON, and exports from Paprika, Mealie and Nextcloud. With --offline, it fetches no photos.`;

/** Names in an export are a stranger's text, which must not drive the terminal. */
const printable = (text: string): string => text.replace(/\p{Cc}/gu, ' ');

/** What the owner should know of a file that was written, which a build would not tell them. */
function remarksOn(recipe: ParsedRecipe, markdown: string): string[] {
  try {
    const again = parseRecipe(markdown);
    const lost = recipe.warnings
      .filter(({ message }) => /left out/.test(message))
      .map(({ message }) => message);
    if (recipe.steps.length === 0) lost.push('The source gives no method.');
    return isDeepStrictEqual(essenceOf(again), essenceOf(recipe))
      ? lost
      : [...lost, 'Check its ingredients and steps, which may be grouped differently.'];
  } catch (error) {
    if (!(error instanceof RecipeError)) throw error;
    return error.problems.map(({ message }) => message);
  }
}

/** `npm run import`: writes each recipe that it finds as Markdown, with its photos. One failure does not stop the rest. */
export async function importRecipes({ args, locate, progress }: CommandTools): Promise<void> {
  const isOffline = args.includes('--offline');
  const typed = args.filter((arg) => arg !== '--offline');
  if (typed.length === 0 || typed.some((arg) => /^--?\w+$/.test(arg))) throw new Error(USAGE);
  // Scripts run in their package's folder, and each of npm and pnpm sets INIT_CWD anew.
  const typedIn = process.env.SITE_TYPED_IN || process.env.INIT_CWD || process.cwd();
  const folder = openRecipeFolder(locate(FOLDER));
  const counts = { written: 0, known: 0, unread: 0 };

  function say(line: string, stream: 'log' | 'error' = 'log'): void {
    progress.clear();
    console[stream](printable(line));
  }

  function tellOf(name: string, error: unknown): void {
    const [problem] = error instanceof RecipeError ? error.problems : [];
    const place = problem && problem.line > 1 ? `${name}:${problem.line}` : name;
    say(`Could not read ${place}: ${problem?.message ?? (error as Error).message}`, 'error');
    counts.unread++;
  }

  async function importOne(name: string, opened: Opened, { data, privacy }: FoundRecipe): Promise<void> {
    const recipe = readJsonRecipe(data, { fallbackTitle: 'Untitled recipe', address: opened.web?.url });
    if (pick(data, 'intrash')) return say(`Passed over "${recipe.title}", which is in Paprika's bin.`);
    const known = folder.find(recipe, !!privacy);
    if (known) {
      counts.known++;
      return say(`Kept ${FOLDER}/${known}, which is "${recipe.title}" already.`);
    }
    const { photos, faults } = await findPhotos(name, data, opened, isOffline);
    const { fileName, markdown } = folder.add(recipe, !!privacy, photos);
    counts.written++;
    say(
      `Wrote ${FOLDER}/${fileName}${photos.length > 0 ? `, with ${counted(photos.length, 'photo')}` : ''}.`,
    );
    if (privacy) say('  It was not public, so it has "private: true". Take that line out to publish it.');
    for (const fault of faults) say(`  A photo for ${fileName} is left out. ${fault}`, 'error');
    for (const remark of remarksOn(recipe, markdown)) say(`  ${fileName}: ${remark}`, 'error');
  }

  const waiting: Source[] = typed.map((arg) => sourceOf(arg, typedIn));
  for (let done = 0, source; (source = waiting.shift());) {
    const { name } = source;
    try {
      const opened = await source.open();
      if (Array.isArray(opened)) {
        if (opened.length === 0 && typed.includes(name)) throw new Error('It holds no recipes.');
        waiting.unshift(...opened);
        continue;
      }
      const found = findRecipes(name, opened);
      for (const each of found) {
        const place = found.length > 1 ? `"${textOf(pick(each.data, 'name'))}" in ${name}` : name;
        await importOne(name, opened, each).catch((error: unknown) => tellOf(place, error));
      }
    } catch (error) {
      tellOf(name, error);
    }
    progress.show({ stage: 'Files', done: ++done, total: done + waiting.length });
  }

  const { written, known, unread } = counts;
  const summary = `Imported ${counted(written, 'recipe')} into ${locate(FOLDER)}${known ? `; ${known} there already` : ''}${unread ? `; ${unread} could not be read` : ''}.`;
  if (written + known === 0) throw new Error(summary);
  say(summary);
}
