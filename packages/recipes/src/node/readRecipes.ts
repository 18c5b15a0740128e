import type { Problem } from '@site/primitives/core';
import type { SiteBuilder } from '@site/primitives/node';
import { RecipeError } from '../core/parse/recipeError';
import type { ParsedRecipe } from '../core/recipe';
import { draftsOf, type Draft } from './drafts';
import { createNoteFinder, isToNote } from './links';
import { listNotes, listWithheldNotes, whyPassedOver, type Note } from './notes';

export interface ReadRecipe {
  note: Note;
  /** Of its page. */
  path: string;
  parsed: ParsedRecipe;
}

type Attempt = { parsed: ParsedRecipe; hasLinks: boolean } | { problems: Problem[] };

function problemsOf(error: unknown): Problem[] {
  if (error instanceof RecipeError) return error.problems;
  throw error;
}

/** Reads a draft with no links. */
function attempt(site: SiteBuilder, { note, inputs, parse }: Draft): Attempt {
  return site.remembered(import.meta.dirname, [note.file.extension, ...inputs], () => {
    try {
      let hasLinks = false;
      const parsed = parse(() => void (hasLinks = true));
      return { parsed, hasLinks };
    } catch (error) {
      return { problems: problemsOf(error) };
    }
  });
}

/** The recipes in a file. What is none is left out, with a warning. */
async function tryNote(
  site: SiteBuilder,
  note: Note,
): Promise<(Draft & { parsed: ParsedRecipe; hasLinks: boolean })[]> {
  function leaveOut(problems: Problem[]): [] {
    for (const problem of problems) site.leaveOut(note.file, problem);
    return [];
  }

  const message = whyPassedOver(note);
  if (message) return leaveOut([{ line: 1, message }]);
  const drafts: Draft[] = await draftsOf(site, note).catch((error: unknown) => leaveOut(problemsOf(error)));
  return drafts.flatMap((draft) => {
    const result = attempt(site, draft);
    return 'problems' in result ? leaveOut(result.problems) : { ...draft, ...result };
  });
}

/** Every recipe in the folder, with its address beneath `indexPath`, and its links to the others. */
export async function readRecipes(site: SiteBuilder, indexPath: string): Promise<ReadRecipe[]> {
  const notes = listNotes(site.content);
  const read = [];
  for (const note of notes) read.push(await tryNote(site, note));
  const found = read.flat().map((each) => {
    const { folders, name, file } = each.note;
    return { ...each, path: site.claim([indexPath, ...folders, name].join('/'), file) };
  });

  // Only now is it known which notes have pages. A link to a private one must not fall to another of its name.
  const paths = new Map(found.map(({ note, path }) => [note, path]));
  const findNote = createNoteFinder([
    ...new Set([...paths.keys(), ...notes]),
    ...listWithheldNotes(site.content),
  ]);

  return found.map(({ note, path, parsed, hasLinks, parse }) => {
    if (!hasLinks) return { note, path, parsed };
    const missing = new Map<string, Problem>();
    const linked = parse((link, line = 1) => {
      if (!isToNote(link)) return undefined;
      const target = findNote(link, note);
      const message = `"${link.slice(0, 80)}" is no note among the recipes, so the link to it is plain text. Write that note, or correct the name.`;
      if (!target) missing.set(link, { line, message, severity: 'warning', kind: 'missing recipe' });
      const targetPath = target && paths.get(target);
      return targetPath && site.href(targetPath);
    });
    site.report(note.file, [...missing.values()]);
    return { note, path, parsed: linked };
  });
}
