import { foldText } from '@site/primitives/core';

export const WORD = /[\p{L}\p{N}]+(?:['’][\p{L}\p{N}]+)*/gu;
/** Two words and a hyphen, which may be one word that was broken at the end of a line. */
export const HYPHENATED = /(?<![\p{L}\p{N}])(\p{L}+)[-\u2010\u2011](?=(\p{L}+))/gu;

// They are in nearly every record, so they slow a search without narrowing it.
export const STOP_WORDS = new Set('a an and as at by for in is it of on or that the to with'.split(' '));

/** The form in which a word is indexed, so that "Lórien's" and "loriens" are one term. */
export function termOf(word: string): string {
  // A full fold of every word is too slow for pages of a book, and few words need one.
  return /^\w+$/.test(word) ? word.toLowerCase() : foldText(word).replaceAll("'", '');
}

export function termsOf(text: string): string[] {
  return foldText(text).replaceAll("'", '').match(WORD) ?? [];
}

/** "stirfry" for "stir-fry". */
export function joinedTermsOf(text: string): string[] {
  return [...text.matchAll(HYPHENATED)].map(([, start, end]) => termOf(`${start}${end}`));
}

const OTHER_NUMBER: [RegExp, string][] = [
  [/(?<=..[^su])s$/, ''],
  [/(?<=.(?:[sxo]|[cs]h))es$/, ''],
  [/(?<=..)ies$/, 'y'],
  [/(?<=[alo])ves$/, 'f'],
  [/(?<=i)ves$/, 'fe'],
  [/(?<=..[^s])$/, 's'],
  [/(?<=.(?:ss|us|[xo]|[cs]h))$/, 'es'],
  [/(?<=.[^aeiou])y$/, 'ies'],
  [/(?<=[al])f$|(?<=i)fe$/, 'ves'],
];

/** A term, and what its singular or plural may be in English. Those that are no words match nothing. */
export function formsOf(term: string): string[] {
  const others = OTHER_NUMBER.flatMap(([ending, other]) =>
    ending.test(term) ? [term.replace(ending, other)] : [],
  );
  return [term, ...others];
}
