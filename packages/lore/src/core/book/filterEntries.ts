import { foldText, groupBy } from '@site/primitives/core';
import { slugify } from '../slug';
import type { FactEntry } from '../views';

/** By the names of the address's parameters. */
export type Filter = Record<string, string>;

export const WORDS = 'q';
export const CHAPTER = 'in';
export const LIMIT = 'show';

/** A fact to choose by. */
export interface Facet {
  key: string;
  label: string;
  chosen: string;
  /** Each with the number of entries that choosing it would leave. */
  options: { value: string; text: string; count: number }[];
}

/** A fact that has a longer part is prose, and offers no choices. */
const LONGEST_OPTION = 32;

const MOST_FACETS = 16;
/** What players choose by before all else. */
const RANK = /^(level|challenge|tier|rarity)$/;

/** One book may spell a fact in several ways. */
const SAME_FACT = new Map([
  ['ac', 'armour-class'],
  ['armor-class', 'armour-class'],
  ['hp', 'hit-points'],
  ['cr', 'challenge'],
  ['challenge-rating', 'challenge'],
]);

function keyOf(label: string): string {
  const slug = SAME_FACT.get(slugify(label)) ?? slugify(label);
  return [WORDS, CHAPTER, LIMIT].includes(slug) ? `${slug}-fact` : slug;
}

/** "V, S, M (a feather)" is V, S and M. */
function partsOf(value: string): string[] {
  const parts = value
    .replace(/\s*\([^()]*\)/g, '')
    .split(/[,;]\s+|[、，]|\s+·\s+/)
    .map((part) => part.replace(/^(and|or) |\.$/g, '').trim())
    .filter(Boolean);
  return parts.every(({ length }) => length <= LONGEST_OPTION) ? parts : [];
}

interface Choice {
  key: string;
  label: string;
  value: string;
  text: string;
}

interface Indexed {
  entry: FactEntry;
  choices: Choice[];
  words: string;
}

function index(entry: FactEntry): Indexed {
  const { title, chapter, facts } = entry;
  const choice = (key: string, label: string, text: string): Choice => ({
    key,
    label,
    value: foldText(text).normalize(),
    text: text.replace(/^\p{Ll}(?![\p{N}\p{Lu}])/u, (letter) => letter.toUpperCase()),
  });
  const choices = facts.flatMap(([label, value]) =>
    partsOf(value).map((part) => choice(keyOf(label), label, part)),
  );
  return {
    entry,
    choices: [choice(CHAPTER, 'Chapter', chapter), ...choices],
    words: foldText([title, ...facts.flat()].join(' ')),
  };
}

/** Leaves out lists of terms and their meanings: mostly prose, under labels that no other entry has. */
export function withoutGlossaries(entries: FactEntry[]): FactEntry[] {
  const holders = groupBy(entries, ({ facts }) => [...new Set(facts.map(([label]) => keyOf(label)))]);
  const isTerm = ([label, value]: FactEntry['facts'][number]): boolean =>
    holders.get(keyOf(label))?.length === 1 && partsOf(value).length === 0;
  return entries.filter(({ facts }) => facts.filter(isTerm).length <= facts.length / 2);
}

/** A fraction is a number too, and a cantrip is a spell of level 0. */
function sizeOf(value: string): number {
  const [, above, below = 1] = /^(\d+(?:\.\d+)?)(?:\/([1-9]\d*))?/.exec(value.replaceAll(',', '')) ?? [];
  return value === 'cantrip' ? 0 : Number(above ?? Number.MAX_SAFE_INTEGER) / Number(below);
}

function optionsOf(key: string, rows: Indexed[]): Facet['options'] {
  const held = rows.flatMap(({ choices }) => [
    ...new Map(
      choices.filter((choice) => choice.key === key).map((choice) => [choice.value, choice]),
    ).values(),
  ]);
  const options = [...groupBy(held, ({ value }) => [value])].map(([value, alike]) => ({
    value,
    text: alike[0]?.text ?? value,
    count: alike.length,
  }));
  return key === CHAPTER
    ? options
    : options.sort((a, b) => sizeOf(a.value) - sizeOf(b.value) || a.value.localeCompare(b.value, 'en'));
}

/** The facts that tell these entries apart. Those whose values recur come first, as they sort the most. */
function tellingKeys(rows: Indexed[]): string[] {
  const holders = groupBy(rows, ({ choices }) =>
    choices.flatMap(({ key }) => (key === CHAPTER ? [] : [key])),
  );
  return [...holders]
    .map(([key, some]) => ({ key, some, options: optionsOf(key, some) }))
    .filter(({ some, options }) => some.length > 1 && options.some(({ count }) => count < rows.length))
    .map(({ key, some, options }) => {
      const recurring = options.filter(({ count }) => count > 1).length / options.length;
      const weight = RANK.test(key) ? 1.5 : recurring > 1 / 4 ? 1 : 1 / 4;
      // A fact with one value, such as a licence, only tells who has it.
      return { key, worth: options.length > 1 ? some.length * weight : 0 };
    })
    .sort((a, b) => b.worth - a.worth)
    .slice(0, MOST_FACETS)
    .map(({ key }) => key);
}

/** Gives the entries that a filter leaves, and the choices to offer. A parameter that is no fact is ignored. */
export function createEntryFilter(
  entries: FactEntry[],
): (filter: Filter) => { shown: FactEntry[]; facets: Facet[] } {
  const rows = entries.map(index);
  const labels = new Map(rows.flatMap(({ choices }) => choices.map(({ key, label }) => [key, label])));

  const keysByChapter = new Map<string | undefined, string[]>();

  return (filter) => {
    const chosen = new Map(
      Object.entries(filter).flatMap(([key, value]) =>
        labels.has(key) && value ? [[key, foldText(value).normalize()]] : [],
      ),
    );
    const has = ({ choices }: Indexed, key: string): boolean =>
      !chosen.has(key) || choices.some((choice) => choice.key === key && choice.value === chosen.get(key));
    const words = foldText(filter[WORDS] ?? '').split(/\s+/);
    const worded = rows.filter((row) => words.every((word) => row.words.includes(word)));
    const chosenKeys = [...chosen.keys()];
    const leaving = (except?: string): Indexed[] =>
      worded.filter((row) => chosenKeys.every((key) => key === except || has(row, key)));

    // They follow the chapter alone, so that they do not move while the visitor chooses.
    const chapter = chosen.get(CHAPTER);
    const telling = keysByChapter.get(chapter) ?? tellingKeys(rows.filter((row) => has(row, CHAPTER)));
    keysByChapter.set(chapter, telling);
    const keys = new Set([
      ...(optionsOf(CHAPTER, rows).length > 1 ? [CHAPTER] : []),
      ...telling,
      ...chosenKeys,
    ]);
    const facets = [...keys].map((key) => {
      // Choosing a chapter starts afresh.
      const options = optionsOf(key, key === CHAPTER ? worded : leaving(key));
      const value = chosen.get(key) ?? '';
      if (value && !options.some((option) => option.value === value))
        options.push({ value, text: value, count: 0 });
      return { key, label: labels.get(key) ?? key, chosen: value, options };
    });
    return { shown: leaving().map(({ entry }) => entry), facets };
  };
}
