import { readNumber } from '../amounts/numbers';
import { findQuantities, type Quantity } from '../amounts/quantities';

const ADJECTIVES = String.raw`(?:[\w'’-]+ ){0,2}$`;
const FRACTION = new RegExp(
  String.raw`\b((?:an? |one |two |three )?(?:half|thirds?|quarters?))(?: of)? the ${ADJECTIVES}`,
  'i',
);
const REST = new RegExp(
  String.raw`\b(?:remaining|rest of the|last of the|other half of the) ${ADJECTIVES}`,
  'i',
);
const SOME =
  /\b(?:some|most|a little|a few|a (?:\w+ )?(?:pinch|spoonful|handful|splash|ladleful)|enough)(?: of)?(?: the)? (?:[\w-]+ )?$/i;

/** A number is a part of the whole, from 0 to 1, or NaN when its size is unknown. */
export type Asked = number | 'rest' | 'all';

/** How much of an ingredient the words around its name ask for: "half the", "1 tbsp of the", "the remaining". */
export function readShare(before: string, after: string, whole: Quantity | undefined): Asked {
  const fraction = FRACTION.exec(before)?.[1];
  if (fraction) return /\brepeat with the rest\b/i.test(after) ? 'all' : readNumber(fraction).value;
  if (REST.test(before)) return 'rest';

  const stated = findQuantities(before).at(-1);
  const isJustBefore = stated && /^ (?:of )?(?:the )?(?:\w+ )?$/.test(before.slice(stated.end));
  if (!isJustBefore || !stated.unit || stated.unit.dimension === 'length')
    return SOME.test(before) ? NaN : 'all';
  if (whole?.unit?.dimension !== stated.unit.dimension) return NaN;
  return (stated.low * stated.unit.size) / (whole.low * whole.unit.size);
}
