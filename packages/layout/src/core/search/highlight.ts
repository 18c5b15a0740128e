import { termOf, WORD } from './words';

export interface TextRun {
  text: string;
  isMatch: boolean;
}

const LEAD_IN = 40;
const EXCERPT_LENGTH = 150;

function matchesIn(text: string, terms: ReadonlySet<string>): RegExpExecArray[] {
  // A full fold of every word is too slow for pages of a book, and few words need one.
  const quickTerm = (word: string): string => (/^\w+$/.test(word) ? word.toLowerCase() : termOf(word));
  return [...text.matchAll(WORD)].filter(([word]) => terms.has(quickTerm(word)));
}

/** Splits text at the words that are among `terms`. */
export function highlight(text: string, terms: ReadonlySet<string>): TextRun[] {
  const runs: TextRun[] = [];
  let end = 0;
  for (const { 0: word, index } of matchesIn(text, terms)) {
    runs.push({ text: text.slice(end, index), isMatch: false }, { text: word, isMatch: true });
    end = index + word.length;
  }
  return [...runs, { text: text.slice(end), isMatch: false }].filter((run) => run.text);
}

/** The passage that holds the most of `terms`, cut between words. With no match, the text's opening. */
export function excerpt(text: string, terms: ReadonlySet<string>): TextRun[] {
  const matches = matchesIn(text, terms).slice(0, 20);
  const variety = (from: number): number => {
    const near = matches.filter(({ index }) => index >= from && index < from + EXCERPT_LENGTH - LEAD_IN);
    return new Set(near.map(([word]) => word.toLowerCase())).size;
  };
  const focus = matches.reduce(
    (best, { index }) => (variety(index) > variety(best) ? index : best),
    matches[0]?.index ?? 0,
  );

  const afterSpace = text.indexOf(' ', focus - LEAD_IN) + 1;
  const start = focus <= LEAD_IN ? 0 : Math.min(afterSpace || focus, focus);
  const limit = start + EXCERPT_LENGTH;
  const beforeSpace = text.lastIndexOf(' ', limit);
  const end = limit < text.length && beforeSpace > focus ? beforeSpace : limit;
  return highlight(
    `${start > 0 ? '… ' : ''}${text.slice(start, end)}${end < text.length ? ' …' : ''}`,
    terms,
  );
}
