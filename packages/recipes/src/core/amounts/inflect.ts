import { anyOf } from '../anyOf';
import type { Edit } from '../richText';
import { PORTION, QUALIFIER } from './units';

const IRREGULAR: [one: string, many: string][] = [
  ['leaf', 'leaves'],
  ['loaf', 'loaves'],
  ['half', 'halves'],
  ['chilli', 'chillies'],
  ['chili', 'chilies'],
  ['tomato', 'tomatoes'],
  ['potato', 'potatoes'],
  ['mango', 'mangoes'],
  ['avocado', 'avocados'],
  ['avocado', 'avocadoes'],
  ['bayleaf', 'bayleaves'],
  ['person', 'people'],
  ...['cookie', 'brownie', 'smoothie', 'veggie', 'pie', 'quiche', 'brioche'].map((word): [string, string] => [
    word,
    `${word}s`,
  ]),
];

const INVARIABLE = new RegExp(
  `^${anyOf({
    vegetables: 'garlic|ginger|broccoli|celery|cho[iy]|corn|sweetcorn|fennel|kale|spinach',
    herbs: 'anise|parsley|coriander|cilantro|basil|mint|thyme|rosemary|lemongrass',
    fish: 'fish|salmon|trout|shrimp',
    curds: 'tofu|mozzarella|halloumi|paneer|feta',
    staples: 'salt|water|milk|oil|butter|flour|sugar|rice|juice|zest|molasses',
    noNouns: 'dozen|large|medium|small|whole|each|.{1,2}',
    latin: '.*[^a]us',
  })}$`,
  'i',
);

/** Foods that are always counted, so that "an onion" is one and "a neutral oil" is no amount. */
export const COUNTED =
  '(?:onion|shallot|leek|carrot|courgette|aubergine|cucumber|cauliflower|avocado|egg|lemon|lime|orange|apple|pear|banana)s?|(?:tomato|potato|chilli)(?:es)?|leaf|leaves';

function irregular(word: string, from: 0 | 1, to: 0 | 1): string | undefined {
  const pair = IRREGULAR.find((forms) => word.toLowerCase() === forms[from]);
  return pair && word.charAt(0) + pair[to].slice(1);
}

export function singular(word: string): string {
  if (INVARIABLE.test(word)) return word;
  return (
    irregular(word, 1, 0) ??
    word.replace(/(?<=[^aeiou])ies$/, 'y').replace(/(?<=ch|sh|ss|x)es$|(?<![s'’])s$/i, '')
  );
}

export function plural(word: string): string {
  if (INVARIABLE.test(word) || singular(word) !== word) return word;
  if (/(ch|sh|ss|x)$/.test(word)) return `${word}es`;
  return irregular(word, 0, 1) ?? `${word.replace(/(?<=[^aeiou])y$/, 'ie')}s`;
}

const LONGEST_NAME = 200;
const PHRASE_END =
  /[,;:()/+]|\.(\s|$)|\s[-–—]|\s(of|on|for|to|with|without|in|into|at|from|plus|and|cut|such|about|per|if|or(?=\s(\S*\p{N}|an?\s))|\d)\b|$/iu;
const AFTERTHOUGHT = /(ly|[^e]ed|beaten|torn|split|slit|thin|fine|small|optional|only)$/i;
const LEADING_PORTION = new RegExp(String.raw`^\s*(?:(?:${QUALIFIER}),?\s+)*(${PORTION})\b(?!-)`, 'di');
const IS_COUNTED = new RegExp(`^(?:${COUNTED})$`, 'i');

/** Makes the thing that a number counts singular or plural. Its name starts at `from`. */
export function inflectNoun(line: string, from: number, isMany: boolean): Edit[] {
  const rest = line.slice(from, from + LONGEST_NAME);
  if (/^ dozen\b|^[\w ]{1,30}\(e?s\)/i.test(rest)) return [];
  const edit = (offset: number, word: string): Edit => ({
    start: from + offset,
    end: from + offset + word.length,
    text: isMany ? plural(word) : singular(word),
  });

  const portion = LEADING_PORTION.exec(rest);
  if (portion?.[1]) return [edit(portion[0].length - portion[1].length, portion[1])];

  // The comma in "2 large, ripe tomatoes" does not end the name.
  const name = rest.replace(new RegExp(`\\b(${QUALIFIER}|ripe|firm|boneless|skinless),`, 'gi'), '$1 ');
  const words = [...name.slice(0, name.search(PHRASE_END)).matchAll(/\p{L}[\p{L}'’]*/gu)];
  const head = words.findLast(([word]) => !AFTERTHOUGHT.test(word));
  const alternatives = words.filter(([word], at) => words[at + 1]?.[0] === 'or' && IS_COUNTED.test(word));
  return [...new Set(head ? [...alternatives, head] : [])].map((word) => edit(word.index, word[0]));
}
