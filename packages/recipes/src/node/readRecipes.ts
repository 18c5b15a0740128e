import type { Problem } from '@site/primitives/core';
import type { SiteBuilder } from '@site/primitives/node';
import { parseRecipe, type ParseOptions } from '../core/parse/parseRecipe';
import { RecipeError } from '../core/parse/recipeError';
import type { ParsedRecipe } from '../core/recipe';
import { createNoteFinder, isToNote } from './links';
import { inWords, listNotes, listWithheldNotes, whyPassedOver, type Note } from './notes';

export interface ReadRecipe {
  note: Note;
  /** Of its page. */
  path: string;
  parsed: ParsedRecipe;
}

function parse(
  site: SiteBuilder,
  { file, name }: Note,
  resolveLink: ParseOptions['resolveLink'],
): ParsedRecipe {
  return parseRecipe(file.read(), {
    fallbackTitle: inWords(name),
    showsPrivate: site.showsPrivate,
    resolveLink,
  });
}

/** Reads a note with no links. One that is no recipe is left out, with a warning. */
function tryNote(site: SiteBuilder, note: Note): { parsed: ParsedRecipe; hasLinks: boolean } | undefined {
  try {
    const message = whyPassedOver(note);
    if (message) throw new RecipeError([{ line: 1, message }]);
    let hasLinks = false;
    const parsed = parse(site, note, () => void (hasLinks = true));
    return { parsed, hasLinks };
  } catch (error) {
    if (!(error instanceof RecipeError)) throw error;
    for (const problem of error.problems) site.leaveOut(note.file, problem);
    return undefined;
  }
}

/** Every recipe in the folder, with its address beneath `indexPath`, and its links to the others. */
export function readRecipes(site: SiteBuilder, indexPath: string): ReadRecipe[] {
  const notes = listNotes(site.content);
  const found = notes.flatMap((note) => {
    const read = tryNote(site, note);
    if (!read) return [];
    return { ...read, note, path: site.claim([indexPath, ...note.folders, note.name].join('/'), note.file) };
  });

  // Only now is it known which notes have pages. A link to a private one must not fall to another of its name.
  const paths = new Map(found.map(({ note, path }) => [note, path]));
  const findNote = createNoteFinder([...notes, ...listWithheldNotes(site.content)]);

  return found.map(({ note, path, parsed, hasLinks }) => {
    if (!hasLinks) return { note, path, parsed };
    const missing = new Map<string, Problem>();
    const linked = parse(site, note, (link, line = 1) => {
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
