import type { SearchRecord } from '@site/primitives/core';
import MiniSearch, { type AsPlainObject, type Options, type SearchResult as Hit } from 'minisearch';
import { findHits, termsToMatch } from './findHits';
import { excerpt, highlight, phraseIn, type TextRun } from './highlight';
import { formsOf, joinedTermsOf, STOP_WORDS, termsOf } from './words';

/** What `buildSearchIndex` makes, to be served as JSON. */
export interface SearchIndexData {
  records: SearchRecord[];
  index: AsPlainObject;
}

export interface SearchResult {
  href: string;
  title: TextRun[];
  context?: string;
  excerpt: TextRun[];
  /** The same text in another form. */
  alternative?: { label: string; href: string };
}

export interface SearchGroup {
  name: string;
  total: number;
  results: SearchResult[];
  /** Nothing matches as typed, and these are near. */
  isGuess?: boolean;
}

/** Gives the groups with the best first. `limitOf` is how many results a group may show. */
export type Search = (query: string, limitOf?: (group: string) => number) => SearchGroup[];

export const RESULTS_PER_GROUP = 4;

const OPTIONS: Options = {
  fields: ['title', 'text'],
  tokenize: (text) => [...termsOf(text), ...joinedTermsOf(text)],
  processTerm: (term) => (STOP_WORDS.has(term) ? null : term),
};

const namesOf = ({ title, aliases = [], isPassage }: SearchRecord): string[] =>
  isPassage ? aliases : [title, ...aliases];

export function buildSearchIndex(given: SearchRecord[]): SearchIndexData {
  const records = given.map((record) => ({ ...record, text: record.text?.replace(/\s+/g, ' ').trim() }));
  const index = new MiniSearch(OPTIONS);
  index.addAll(records.map((record, id) => ({ id, title: namesOf(record).join(' '), text: record.text })));
  return { records, index: index.toJSON() };
}

function present(record: SearchRecord, hit: Hit): SearchResult {
  const { title, aliases, isPassage, context, text = '', alternative } = record;
  const terms = new Set(hit.terms);
  const [inTitle, inText] = [isPassage ? undefined : phraseIn(title, terms), phraseIn(text, terms)];
  const phrase = (inText?.variety ?? 0) > (inTitle?.variety ?? 0) ? inText : inTitle;
  const addressOf = ({ href, matchParameter }: Pick<SearchRecord, 'href' | 'matchParameter'>): string =>
    matchParameter && phrase
      ? `${href}${href.includes('#') ? '&' : '#'}${matchParameter}=${encodeURIComponent(phrase.text)}`
      : href;
  return {
    href: addressOf(record),
    title: highlight(title, terms),
    // Otherwise nothing would show why it was found.
    context: context ?? (inTitle ? undefined : aliases?.find((alias) => phraseIn(alias, terms))),
    excerpt: excerpt(text, terms),
    alternative: alternative && { label: alternative.label, href: addressOf(alternative) },
  };
}

/** 3 if the words are a whole name, 2 if they open one, 1 if they are all whole words of one, or else 0. */
function closeness(name: string[], forms: string[][]): number {
  const isWhole = forms.every((each) => each.some((form) => name.includes(form)));
  if (isWhole && name.length === forms.length) return 3;
  const opens = forms.every((each, index) => each.includes(name[index] ?? ''));
  return opens ? 2 : Number(isWhole);
}

const BETWEEN_WORDS = String.raw`(?:[ ,\u2010-]+(?:${[...STOP_WORDS].join('|')}))*[ ,\u2010-]*`;

/** Matches the words side by side. */
function phrasePattern(forms: string[][]): RegExp {
  const words = forms.map((each) => `(?:${each.join('|')})`);
  return new RegExp(String.raw`${words.join(BETWEEN_WORDS)}(?!\p{L})`, 'iu');
}

export async function openSearchIndex({ records, index: data }: SearchIndexData): Promise<Search> {
  const index = await MiniSearch.loadJSAsync(data, OPTIONS);
  const names = records.map((record) =>
    namesOf(record).map((name) => termsOf(name).filter((term) => !STOP_WORDS.has(term))),
  );

  function ranked(hits: Hit[], query: string): Hit[] {
    const forms = termsToMatch(query).map(formsOf);
    const phrase = forms.length > 1 ? phrasePattern(forms) : undefined;
    const rankOf = ({ id }: Hit): number =>
      Math.max(
        phrase?.test(records[id as number]?.text ?? '') ? 0.5 : 0,
        ...(names[id as number] ?? []).map((name) => closeness(name, forms)),
      );
    return hits
      .map((hit) => ({ hit, rank: rankOf(hit) }))
      .sort((a, b) => b.rank - a.rank)
      .map(({ hit }) => hit);
  }

  return (query, limitOf = () => RESULTS_PER_GROUP) => {
    const groups = new Map<string, SearchGroup>();
    const { hits, isGuess } = findHits(index, query);
    for (const hit of ranked(hits, query)) {
      const record = records[hit.id as number];
      if (!record) continue;
      const group = groups.get(record.group) ?? { name: record.group, total: 0, results: [], isGuess };
      groups.set(group.name, group);
      if (++group.total <= limitOf(group.name)) group.results.push(present(record, hit));
    }
    return [...groups.values()];
  };
}
