import { singular } from '../amounts/inflect';
import { findQuantities, type Quantity } from '../amounts/quantities';
import { readAmounts } from '../amounts/readAmounts';
import { CONTAINER, PORTION, QUALIFIER } from '../amounts/units';
import { anyOf } from '../anyOf';
import { applyEdits } from '../richText';

/** An ingredient line taken apart: "2 x 400g tins black beans, drained". */
export interface Food {
  /** "black beans" */
  name: string;
  /** 2 */
  amount?: Quantity;
  /** "400g" */
  packSize?: string;
  /** "tin" */
  portion?: string;
}

const FILLER_WORD = anyOf({
  hedges: String.raw`about|approx\.?|approximately|around|roughly|optional`,
  articles: 'a little|an?|some|few|of|each',
  partOfFruit: '(?:the )?(?:finely )?(?:grated )?(?:juice|zest)(?: and (?:juice|zest))? (?:of|from)',
});
const FILLER = new RegExp(
  String.raw`^(?:[\s/x×*~:+–-]+(?=\s|$)|[\s/~:,.–-]+|${FILLER_WORD}(?![\p{L}-]))+`,
  'iu',
);
const LEADING_PORTION = new RegExp(
  String.raw`^(?:(?:${QUALIFIER})\s)*(${PORTION})\.?\s+(?:of\s+)?(?=[^\s:–—-])`,
  'i',
);
const IS_CONTAINER = new RegExp(`^(?:${CONTAINER})$`, 'i');
const REMARK = new RegExp(
  anyOf({
    comma: '(?<!boneless|skinless|large|small|ripe|firm),',
    stop: String.raw`[;:]|\.\s|\s[-–—]\s|$`,
    howCut: String.raw`(?<=\w{3})\s(?:(?:finely|roughly|thinly|coarsely) \w+ed|chopped|diced|sliced|minced|grated)$`,
    clause: String.raw`\s(?:for|to|per|plus|such as|from|at|if|as|with|cut|(?:mixed|dissolved|soaked) (?:in|with))\s`,
  }),
  'i',
);

const SIZES: Record<string, string> = { l: 'large', m: 'medium', s: 'small' };

export function readFood(line: string): Food {
  const { amounts, pack } = readAmounts(line);
  const stated = findQuantities(line).filter(({ unit, isInWords }) => unit && !isInWords);
  const measures = new Map([...stated, ...amounts].map((found) => [found.start, found]));
  const words = applyEdits(
    line,
    [...measures.values()].map(({ start, end }) => ({ start, end, text: ' ' })),
  )
    .replace(/\((?:[^()]|\([^()]*\))*\)/g, ' ')
    .replace(/\b(lge?|med|sm)\b\.?(?= \w)/i, (_, size: string) => SIZES[size.charAt(0).toLowerCase()] ?? size)
    .replace(/(?:[\s\p{Extended_Pictographic}]|\uFE0F)+/gu, ' ')
    .replace(FILLER, '');

  const leading = amounts[0]?.unit ? null : LEADING_PORTION.exec(words);
  const rest = words.slice(leading?.[0].length);
  const phrase = rest
    .slice(0, rest.search(REMARK))
    .replace(/(?:\s(?:or|and|x)|[\s.*/+–—-])+$/, '')
    .trim();
  // "2 garlic cloves" and "2 cloves garlic" are the same thing.
  const [, food, trailing] = /^(.*\b(?:garlic|celery)) (cloves?|sticks?|stalks?)$/i.exec(phrase) ?? [];
  const portion = leading?.[1] ?? trailing;
  // In "1 can (14 oz) tomatoes", the size follows its container.
  const size =
    pack ??
    (amounts.length === 1 && IS_CONTAINER.test(portion ?? '')
      ? stated.find(({ unit }) => unit?.system && unit.dimension !== 'length')
      : undefined);
  return {
    name: food ?? (phrase || line),
    amount: amounts[0],
    packSize: size && line.slice(size.start, size.end),
    portion: portion && singular(portion.toLowerCase()),
  };
}

export function isWater(name: string): boolean {
  return /^(?:(?:cold|warm|hot|boiling|lukewarm|tepid|iced?|tap|just-boiled|freshly boiled)[ -])*water$/i.test(
    name,
  );
}
