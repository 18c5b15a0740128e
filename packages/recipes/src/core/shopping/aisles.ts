import { foodWords } from '../foods/foodWords';
import { AISLE_WORDS } from './aisleWords';

export type Aisle = keyof typeof AISLE_WORDS;
export const AISLES = Object.keys(AISLE_WORDS) as Aisle[];

const LONGEST_NAME = 3;
let known: Map<string, Aisle> | undefined;

/** English names end with the thing itself, so the last known words decide: "peanut butter", "butter beans". */
function lookUp(words: string[]): Aisle | undefined {
  known ??= new Map(
    AISLES.flatMap((aisle) =>
      (AISLE_WORDS[aisle].match(/\S+/g) ?? []).map((name) => [foodWords(name).join(' '), aisle] as const),
    ),
  );
  for (let end = words.length; end > 0; end--) {
    for (let start = Math.max(0, end - LONGEST_NAME); start < end; start++) {
      const aisle = known.get(words.slice(start, end).join(' '));
      if (aisle) return aisle;
    }
  }
  return undefined;
}

const DRIED_FRUIT = /fruit|apricot|fig|berry|cherry|apple|mango$/;

export function aisleOf(product: string, isTinned: boolean): Aisle {
  const words = foodWords(product);
  const name = words.join(' ');
  if (/^(?!.*\bor\b).*\bfrozen\b/.test(name)) return 'Frozen';
  // "Tuna in oil" is tuna, and "butter or oil" is first of all butter. "Red or white wine" is wine.
  const first = words.findIndex((word) => /^(?:in|with|for|or)$/.test(word));
  const isShared = words[first] === 'or' && words.length > first + 2;
  const aisle = (first > 0 && !isShared && lookUp(words.slice(0, first))) || lookUp(words);

  const isFresh = aisle === 'Fruit and vegetables';
  if (isTinned && (!aisle || isFresh || aisle === 'Pasta, rice and pulses' || aisle === 'Meat and fish'))
    return 'Tins and jars';
  if (isFresh && /\b(?:pickled|preserved|sun dried|sundried)\b/.test(name)) return 'Tins and jars';
  if (isFresh && /\b(?:dried|dry|ground|powdered|candied|crystallised)\b/.test(name)) {
    if (DRIED_FRUIT.test(name) || /candied|crystallised/.test(name)) return 'Baking, nuts and dried fruit';
    return /mushroom|shiitake|pea$/.test(name) ? 'Pasta, rice and pulses' : 'Herbs and spices';
  }
  if (aisle === 'Meat and fish' && /\b(?:vegetarian|vegan|veggie|meatless|soya?|plant)\b/.test(name))
    return 'Chilled';
  return aisle ?? (/\b(?:dried|ground)\b/.test(name) ? 'Herbs and spices' : 'Anything else');
}
