import { findQuantities, type Quantity } from './quantities';

/** One amount, however many ways it is written: "400g/14oz", "1 cup (120g)", "2 lb to 3 lb", "5cm x 2cm". */
export interface Measure extends Quantity {
  parts: Quantity[];
}

const JOINT = /^\s?(?:[/|=–—-]|or|to)?\s?(?:about |approx\.? |~)?$/;
const OPEN_BRACKET = /^\s?[([](?:about |approx\.? |~)?$/;
const CLOSE_BRACKET = /^\s?[)\]]/;

function continues(text: string, previous: Quantity, next: Quantity, isInBrackets: boolean): boolean {
  const isLength = previous.unit?.dimension === 'length';
  if (!previous.unit || !next.unit || isLength !== (next.unit.dimension === 'length')) return false;
  const between = text.slice(previous.end, next.start);
  // In "1 pound 4-ounce fillets", the second is a size.
  if (between === ' ') return previous.gap === next.gap;
  return (
    JOINT.test(between) ||
    (isLength ? /^\s?(?:[x×]|by)\s?$/.test(between) : isInBrackets && /^[,;] $/.test(between))
  );
}

/** Every number in a text, with those that say the same thing together, so that they share one fate. */
export function findMeasures(text: string): Measure[] {
  const chains: Measure[] = [];
  for (const quantity of findQuantities(text)) {
    const last = chains.at(-1);
    if (last && continues(text, last, quantity, text[last.start - 1] === '(')) {
      last.parts.push(quantity);
      last.end = quantity.end;
    } else chains.push({ ...quantity, parts: [quantity] });
  }

  const measures: Measure[] = [];
  for (const chain of chains) {
    const last = measures.at(-1);
    const bracket = CLOSE_BRACKET.exec(text.slice(chain.end, chain.end + 2))?.[0];
    const isAlike =
      last?.unit && chain.unit && (last.unit.dimension === 'length') === (chain.unit.dimension === 'length');
    if (isAlike && bracket && OPEN_BRACKET.test(text.slice(last.end, chain.start))) {
      last.parts.push(...chain.parts);
      last.end = chain.end + bracket.length;
    } else measures.push(chain);
  }
  return measures;
}
