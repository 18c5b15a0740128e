import { HYPHENATED, STOP_WORDS, termOf, WORD } from './words';

export interface TextRun {
  text: string;
  isMatch: boolean;
}

const LEAD_IN = 40;
const EXCERPT_LENGTH = 150;

function matchesIn(text: string, terms: ReadonlySet<string>): RegExpExecArray[] {
  const halves = new Set(
    [...text.matchAll(HYPHENATED)].flatMap(({ 0: opening, 1: start, 2: end, index }) =>
      terms.has(termOf(`${start}${end}`)) ? [index, index + opening.length] : [],
    ),
  );
  return [...text.matchAll(WORD)].filter(
    ({ 0: word, index }) => halves.has(index) || terms.has(termOf(word)),
  );
}

interface Phrase {
  /** As it is printed. */
  text: string;
  index: number;
  /** How many different words of it match. */
  variety: number;
}

/** The fullest run of matching words, with nothing between them but little words, hyphens and commas. */
export function phraseIn(text: string, terms: ReadonlySet<string>): Phrase | undefined {
  const joins = (gap: string): boolean =>
    /^[\p{L} ,\u2010\u2011-]{1,16}$/u.test(gap) &&
    (gap.match(WORD) ?? []).every((word) => STOP_WORDS.has(termOf(word)));
  let best: Phrase | undefined;
  let run = { start: 0, end: 0, words: new Set<string>() };
  for (const { 0: word, index } of matchesIn(text, terms)) {
    if (run.words.size === 0 || !joins(text.slice(run.end, index)))
      run = { start: index, end: index, words: new Set() };
    run.end = index + word.length;
    const variety = run.words.add(termOf(word)).size;
    if (variety > (best?.variety ?? 0))
      best = { text: text.slice(run.start, run.end), index: run.start, variety };
  }
  return best;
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
    phraseIn(text, terms)?.index ?? 0,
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
