import type { SearchRecord } from '@site/primitives/core';
import MiniSearch, { type AsPlainObject, type Options, type SearchResult as Hit } from 'minisearch';
import { excerpt, highlight, type TextRun } from './highlight';
import { termsOf } from './words';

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
}

export interface SearchGroup {
  name: string;
  total: number;
  results: SearchResult[];
}

/** Gives the groups with the best first. `limitOf` is how many results a group may show. */
export type Search = (query: string, limitOf?: (group: string) => number) => SearchGroup[];

export const RESULTS_PER_GROUP = 4;

// They are in nearly every record, so they slow a search without narrowing it.
const STOP_WORDS = new Set('a an and as at by for in is it of on or that the to with'.split(' '));
const MOST_TERMS = 8;
const LONGEST_TERM = 32;

const OPTIONS: Options = {
  fields: ['title', 'text'],
  tokenize: termsOf,
  processTerm: (term) => (STOP_WORDS.has(term) ? null : term),
};

export function buildSearchIndex(given: SearchRecord[]): SearchIndexData {
  const records = given.map((record) => ({ ...record, text: record.text?.replace(/\s+/g, ' ').trim() }));
  const index = new MiniSearch(OPTIONS);
  index.addAll(records.map(({ title, text }, id) => ({ id, title, text })));
  return { records, index: index.toJSON() };
}

function present({ href, title, context, text = '', matchParameter }: SearchRecord, hit: Hit): SearchResult {
  const terms = new Set(hit.terms);
  const passage = excerpt(text, terms);
  const word = passage.find(({ isMatch }) => isMatch)?.text;
  const suffix =
    matchParameter &&
    word &&
    `${href.includes('#') ? '&' : '#'}${matchParameter}=${encodeURIComponent(word)}`;
  return { href: href + (suffix || ''), title: highlight(title, terms), context, excerpt: passage };
}

/** Leaves out what would match nothing halfway through a word, as in "sol r" or "the as". */
function termsToMatch(terms: string[]): string[] {
  const isJustBegun = terms.length > 1 && /^[a-z]$/.test(terms.at(-1) ?? '');
  const typed = isJustBegun ? terms.slice(0, -1) : terms;
  const telling = typed.filter((term) => !STOP_WORDS.has(term));
  // A stop word may be unfinished too: "the" could become "Theros".
  return telling.length > 0 ? telling : typed.slice(-1);
}

export async function openSearchIndex({ records, index: data }: SearchIndexData): Promise<Search> {
  const index = await MiniSearch.loadJSAsync(data, OPTIONS);
  const titles = records.map(({ title }) => termsOf(title).join(' '));

  /** Forgives typing mistakes only when the words as typed find nothing. */
  function find(terms: string[]): Hit[] {
    const phrase = terms.join(' ');
    const wanted = termsToMatch(terms);
    for (const typos of [0, 1, 2]) {
      const hits = index.search(wanted.join(' '), {
        processTerm: (term) => term,
        combineWith: 'AND',
        boost: { title: 5 },
        // One or two letters begin too many words of running text to be worth following there.
        fields: wanted.every((term) => term.length < 3) ? ['title'] : undefined,
        prefix: (term) => term.length > 1,
        fuzzy: (term) => Math.max(0, Math.min(typos, term.length - 3)),
        boostDocument: (id: number) => (titles[id] === phrase ? 4 : titles[id]?.startsWith(phrase) ? 2 : 1),
      });
      if (hits.length > 0) return hits;
    }
    return [];
  }

  return (query, limitOf = () => RESULTS_PER_GROUP) => {
    const terms = termsOf(query)
      .slice(0, MOST_TERMS)
      .map((term) => term.slice(0, LONGEST_TERM));
    const groups = new Map<string, SearchGroup>();
    for (const hit of find(terms)) {
      const record = records[hit.id as number];
      if (!record) continue;
      const group = groups.get(record.group) ?? { name: record.group, total: 0, results: [] };
      groups.set(group.name, group);
      if (++group.total <= limitOf(group.name)) group.results.push(present(record, hit));
    }
    return [...groups.values()];
  };
}
