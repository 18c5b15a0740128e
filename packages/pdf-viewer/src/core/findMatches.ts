import { foldText } from '@site/primitives/core';
import { asProse, LETTER_GAP, LINE_HYPHEN, type FlowedText } from './flowText';

export interface Query {
  text: string;
  matchCase: boolean;
  wholeWords: boolean;
}

export interface Match {
  /** Where the match lies in the page's runs, laid end to end. */
  start: number;
  length: number;
  /** The match as printed, and the words around it. */
  excerpt: [before: string, match: string, after: string];
}

const CONTEXT_LENGTH = 45;

function foldCharacter(character: string, matchCase: boolean): string {
  if (character === LETTER_GAP || character === LINE_HYPHEN) return character;
  if (character < '\x80') return matchCase ? character : character.toLowerCase();
  const folded = foldText(character.normalize('NFKC'))
    .replace(/[\u2010-\u2015]/, '-')
    .replace('\u00ad', '');
  return matchCase && character !== character.toLowerCase() ? folded.toUpperCase() : folded;
}

/** The text in the form that is compared, and the span of the original behind each of its code units. */
function fold(text: string, matchCase: boolean): { folded: string; starts: number[]; ends: number[] } {
  const result = { folded: '', starts: [] as number[], ends: [] as number[] };
  let position = 0;
  for (const character of text) {
    const folded = foldCharacter(character, matchCase);
    result.folded += folded;
    while (result.starts.length < result.folded.length) {
      result.starts.push(position);
      result.ends.push(position + character.length);
    }
    position += character.length;
  }
  return result;
}

function patternFor({ text, matchCase, wholeWords }: Query): RegExp | undefined {
  const source = asProse(fold(text, matchCase).folded)
    .trim()
    .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
    .replace(/\s+/g, `[ ${LETTER_GAP}${LINE_HYPHEN}]+`)
    .replace(/(?<=\p{L})(?=\p{L})/gu, `[${LETTER_GAP}${LINE_HYPHEN}]?`)
    .replaceAll('-', `[-${LINE_HYPHEN}]`);
  if (source === '') return undefined;
  return new RegExp(wholeWords ? `(?<![\\p{L}\\p{N}])${source}(?![\\p{L}\\p{N}])` : source, 'gu');
}

function excerptOf(text: string, from: number, to: number): Match['excerpt'] {
  const before = asProse(text.slice(Math.max(from - CONTEXT_LENGTH, 0), from));
  const after = asProse(text.slice(to, to + CONTEXT_LENGTH));
  return [
    from > CONTEXT_LENGTH ? `…${before.replace(/^\S* /, '')}` : before,
    asProse(text.slice(from, to)),
    to + CONTEXT_LENGTH < text.length ? `${after.replace(/ \S*$/, '')}…` : after,
  ];
}

/** Finds a phrase on a page, whatever its accents, ligatures, curly quotes and line breaks. */
export function findMatches({ text, origins }: FlowedText, query: Query): Match[] {
  const pattern = patternFor(query);
  if (!pattern) return [];
  const { folded, starts, ends } = fold(text, query.matchCase);
  const matches: Match[] = [];
  let previousEnd = 0;
  for (const { index, 0: found } of folded.matchAll(pattern)) {
    const from = starts[index] ?? 0;
    const to = ends[index + found.length - 1] ?? 0;
    // One ligature can hold two matches, as ﬀ does for "f", but can be highlighted only once.
    if (from < previousEnd) continue;
    previousEnd = to;
    const start = origins[from] ?? 0;
    matches.push({ start, length: (origins[to - 1] ?? 0) + 1 - start, excerpt: excerptOf(text, from, to) });
  }
  return matches;
}
