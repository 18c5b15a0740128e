import { foldText } from '@site/primitives/core';
import { factsInText } from './factLines';
import { factNamed } from './facts';
import { toKey } from './frontMatter';
import { readHeading } from './headings';
import { bareText, hasContent, type Line } from './lines';
import { looksLikeIngredient } from './lineShapes';

function isAboutServingsOrTime({ text, number }: Line): boolean {
  return !!factsInText(text, number) || !!factNamed(toKey(text));
}

/** Whether a heading opens a section. At the top of the file, "# Beef Tips" does not. */
function opensSection(line: Line, first: Line | undefined): boolean {
  const heading = readHeading(line);
  return !!heading?.isExact && !(heading.role === 'other' && line === first && line.level === 1);
}

/** "## Pastry", with its ingredients under it and "## Filling" to come. */
function opensList(heading: Line, lines: Line[]): boolean {
  const below = lines.slice(lines.indexOf(heading) + 1).filter(hasContent);
  return below.slice(0, 1).some(looksLikeIngredient) && below.some(({ level }) => level === heading.level);
}

/** Headings that any recipe might have. */
const COMMON_HEADING =
  /^(?:(?:the )?recipe|about(?: this \w+)?|intro(?:duction)?|description|overview|summary|background|story|info)$/i;
/** Names that say nothing of the dish. */
const IDLE_NAME = /^(?:(?:new|untitled|recipe|note|document|text|scan|img|file|copy)|[\d\W_])*$/i;

const wordsOf = (text: string): string[] => foldText(text).match(/\p{L}+/gu) ?? [];

/** Whether a line is the file's name again, with a few words more or less: "Leek and Potato Soup" for "Leek Soup". */
function echoes({ text }: Line, name: string): boolean {
  const [written, named] = [wordsOf(text), wordsOf(name)];
  const within = (some: string[], all: string[]): boolean =>
    some.every((word) => all.join('').includes(word));
  const isSentence = /[!?]$|\b(?:is|are|was|for|from|this|that|i|we|my|our)\b/i.test(text);
  return (
    within(written, named) || (within(named, written) && !isSentence && written.length <= named.length + 3)
  );
}

/**
 * The first heading, or else a short opening line, provided that it comes before the recipe proper. A file's
 * `name` is a better title than a line that may be an introduction, or a heading part of the way down.
 */
export function findTitleLine(lines: Line[], name = ''): Line | undefined {
  const top = lines.find(hasContent);
  const end = lines.findIndex((line) => opensSection(line, top));
  // Alone at its level, "# Yields" heads the whole file, and not one fact.
  const headsAll =
    top?.level === 1 && !factsInText(top.text, 1) && lines.filter(({ level }) => level === 1).length === 1;
  const opening = (end < 0 ? lines : lines.slice(0, end)).filter(
    (line) => hasContent(line) && ((headsAll && line === top) || !isAboutServingsOrTime(line)),
  );
  const first = opening.find(({ text }) => !/^\[?!\[|^<img/.test(text));
  const next = first && lines[lines.indexOf(first) + 1];
  const runsOn = next?.kind === 'text' && ((first?.text.length ?? 0) > 50 || looksLikeIngredient(next));
  const isShort =
    first?.kind === 'text' && first.text.length <= 80 && !/[.:]$|: /.test(first.text) && !runsOn;
  const isNamed = (line: Line): boolean => IDLE_NAME.test(name) || echoes(line, name);
  const headings = opening.filter(
    ({ kind, text }) => kind === 'heading' && !COMMON_HEADING.test(bareText(text)),
  );
  return (
    headings.find(({ level }) => level === 1) ??
    headings.slice(0, 1).find((line) => isNamed(line) || (line === first && !opensList(line, lines))) ??
    (isShort && isNamed(first) ? first : undefined)
  );
}
