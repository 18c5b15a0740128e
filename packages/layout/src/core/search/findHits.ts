import type MiniSearch from 'minisearch';
import type { Query, SearchOptions, SearchResult as Hit } from 'minisearch';
import { formsOf, STOP_WORDS, termsOf } from './words';

const MOST_TERMS = 8;
const LONGEST_TERM = 32;

/** The words of a query, less what would match nothing halfway through a word, as in "sol r" or "the as". */
export function termsToMatch(query: string): string[] {
  const terms = termsOf(query)
    .slice(0, MOST_TERMS)
    .map((term) => term.slice(0, LONGEST_TERM));
  const isJustBegun = terms.length > 1 && /^[a-z]$/.test(terms.at(-1) ?? '');
  const typed = isJustBegun ? terms.slice(0, -1) : terms;
  const telling = typed.filter((term) => !STOP_WORDS.has(term));
  // A stop word may be unfinished too: "the" could become "Theros".
  return telling.length > 0 ? telling : typed.slice(-1);
}

/** A shorter word is one or two letters away from too many others. */
const mostTyposIn = ({ length }: string): number => (length < 4 ? 0 : length < 8 ? 1 : 2);

/** Two letters in the wrong order are one slip, which the index would count as two. */
const swapsOf = (term: string): string[] =>
  Array.from(
    { length: term.length - 1 },
    (_, at) => term.slice(0, at) + term.charAt(at + 1) + term.charAt(at) + term.slice(at + 2),
  );

function anyFormOf(term: string, typos = 0): Query {
  const fuzzy = Math.min(typos, mostTyposIn(term));
  const others = [...formsOf(term), ...(fuzzy ? swapsOf(term) : [])].filter((form) => !form.startsWith(term));
  return { combineWith: 'OR', queries: [{ queries: [term], prefix: term.length > 1, fuzzy }, ...others] };
}

/** The records that hold every word. Typing mistakes are forgiven only when the words as typed find nothing. */
export function findHits(index: MiniSearch, query: string): { hits: Hit[]; isGuess: boolean } {
  const terms = termsToMatch(query);
  if (terms.length === 0) return { hits: [], isGuess: false };
  const search = (wanted: Query, options?: SearchOptions): Hit[] =>
    index.search(wanted, {
      tokenize: (term) => [term],
      processTerm: (term) => term,
      boost: { title: 5 },
      // One or two letters begin too many words of running text to be worth following there.
      fields: terms.every((term) => term.length < 3) ? ['title'] : ['title', 'text'],
      ...options,
    });
  const all = (words: string[], typosIn: (term: string) => number = () => 0): Query => ({
    combineWith: 'AND',
    queries: words.map((term) => anyFormOf(term, typosIn(term))),
  });

  const joined = termsToMatch(query.replace(/(?<=\p{L})-(?=\p{L})/gu, ''));
  const spellings = joined.join() === terms.join() ? [terms] : [terms, joined];
  const exact = search({ combineWith: 'OR', queries: spellings.map((words) => all(words)) });
  if (exact.length > 0) return { hits: exact, isGuess: false };

  // A word that the site has was probably meant, so only a title may differ from it.
  const unknown = terms.filter((term) => search(anyFormOf(term)).length === 0);
  const guesses = [
    ...[1, 2].map((typos) => () => search(all(terms, (term) => (unknown.includes(term) ? typos : 0)))),
    () =>
      search(
        all(terms, () => 1),
        { fields: ['title'] },
      ),
  ];
  return {
    hits: guesses.reduce<Hit[]>((hits, guess) => (hits.length > 0 ? hits : guess()), []),
    isGuess: true,
  };
}
