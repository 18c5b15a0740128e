import { AFTER, BEFORE, DOUBTFUL_COUNT, GRADE } from './cues';
import type { Measure } from './measures';
import { surroundings, type Quantity } from './quantities';
import { isSpoon, UNITS } from './units';

/**
 * What scaling does to a number. A `pack` is the size of one thing, as in "400g tin", so a count goes before it.
 * One `unclear` number stops its whole line from scaling.
 */
export type Role = 'grows' | 'stays' | 'pack' | 'unclear';

export interface Amount extends Quantity {
  /** The size of each thing that it counts. */
  pack?: Measure;
}

const isHyphenated = ({ gap }: Quantity): boolean => /[-‑]/.test(gap);

/** No packet is sold by the spoonful or cupful: in "1 packet (2¼ tsp)", that is the same amount again. */
export const isScooped = ({ unit }: Quantity): boolean => isSpoon(unit) || unit === UNITS.cup;

/** Times, temperatures, percentages, sizes, references, and numbers that are part of a name. */
export function isNeverAnAmount(line: string, measure: Measure): boolean {
  const { before, after } = surroundings(line, measure);
  if (measure.unit?.dimension === 'length') {
    const endsLine = BEFORE.soldByLength.test(before) && /^(?:$|,)/.test(after);
    return !(endsLine || (BEFORE.opening.test(before) && AFTER.soldByLength.test(after)));
  }
  if (measure.unit) return AFTER.bakeware.test(after) || /\b(?:per|every|size) $/i.test(before);
  return (
    BEFORE.fixed.test(before) ||
    BEFORE.cut.test(before) ||
    BEFORE.times.test(before) ||
    AFTER.fixed.test(after) ||
    GRADE.test(line.slice(measure.start, measure.end)) ||
    (AFTER.dimensions.test(after) && (measure.low > 6 || !BEFORE.opening.test(before)))
  );
}

/** Most often "a", "one" and "half" are only words: "a neutral oil", "a ripe one", "half of it sliced". */
export function isOnlyAWord(line: string, measure: Measure, next: Measure | undefined): boolean {
  if (!measure.isInWords) return false;
  const { before, after } = surroundings(line, measure);
  const word = line.slice(measure.start, measure.numberEnd);
  const opens = BEFORE.opening.test(before);
  const isLinked = opens || BEFORE.link.test(before);
  if (/^an?$/i.test(word)) {
    const isAdded = opens || /(?:\b(?:plus|or|about)|\() ?$/.test(before);
    // "Stoned with a teaspoon" is about the tool.
    if (measure.unit)
      return !(isAdded || (/^ \p{L}/u.test(after) && (isLinked || BEFORE.addition.test(before))));
    if (next?.unit && next.start === measure.end + 1)
      return !(
        isAdded &&
        (AFTER.holder.test(line.slice(next.end)) ||
          (opens && next.unit.dimension === 'mass' && !AFTER.vessel.test(line.slice(next.end))))
      );
    return !(isAdded && AFTER.countable.test(after)) || AFTER.vague.test(after);
  }
  if (measure.unit) return false;
  if (opens) return !/^[\s,]|^$/.test(after);
  if (measure.low < 1) return !/ an?$/i.test(word) && !(isLinked && AFTER.countable.test(after));
  return measure.low === 1 && !(isLinked && /^ (?!that|with|of|is|you)/.test(after));
}

export function isUnreadable(line: string, { parts, unit, start, end }: Measure): boolean {
  return (
    AFTER.moreNumber.test(line.slice(end, end + 40)) ||
    parts.some(({ low }) => Number.isNaN(low)) ||
    (!unit && DOUBTFUL_COUNT.test(line.slice(start, start + 40)))
  );
}

/** "400g tin", but not "200g pieces". */
function sizesOnePack(after: string, { unit }: Measure): boolean {
  const holder = unit?.system && AFTER.holder.exec(after)?.[0];
  return !!holder && !holder.endsWith('s');
}

/** The role of a number when the line has had no amount yet. */
export function roleOfFirst(line: string, measure: Measure): Role {
  const { before, after } = surroundings(line, measure);
  const { unit, unitText, low } = measure;
  const opens = BEFORE.opening.test(before);
  if (opens && sizesOnePack(after, measure)) return 'pack';
  if (opens && !unit && AFTER.timeOrName.test(after)) return 'unclear';
  if (isNeverAnAmount(line, measure) || AFTER.rate.test(after)) return 'stays';
  // "Butter for a 2lb tin"
  if (!opens && BEFORE.purpose.test(before) && (!unit || AFTER.vessel.test(after))) return 'stays';
  if (sizesOnePack(after, measure)) return 'pack';
  if (unit) {
    // "400g tins" does not say how many, and "3-pound chicken" is one chicken. "8-ounces" is only 8 ounces.
    if (AFTER.containers.test(after) && unit.system && !/^ (?:ball|bar|sheet|roll)s/.test(after))
      return 'unclear';
    if (!isHyphenated(measure) || unitText.endsWith('s') || after.startsWith(' of ')) return 'grows';
    if (AFTER.vessel.test(after)) return 'stays';
    return unit.dimension === 'volume' ? 'grows' : opens ? 'pack' : 'unclear';
  }
  // "Onions 2", but not "Heinz 57" or "Pastry (recipe 4)".
  const endsName = AFTER.clauseEnd.test(after) && low <= 24 && !/\([^)]*$/.test(before);
  return opens || BEFORE.link.test(before) || endsName ? 'grows' : 'unclear';
}

/** The role of a weight or volume that describes the things counted: is it of each, or of them all? */
function roleOfRemark(line: string, measure: Measure, count: Amount): Role {
  const { pack, low, high = low } = count;
  const counted = line.slice((pack ?? count).end, measure.start);
  // "2 tins (400g)", "2x chickpeas (400g)"
  if (!pack && (AFTER.containers.test(counted) || /^ ?[x×] /.test(counted)) && !isScooped(measure))
    return 'stays';
  if (!pack?.unit) return high > 1 && AFTER.cuts.test(counted) && !isScooped(measure) ? 'unclear' : 'grows';

  const packs = (measure.low * (measure.unit?.size ?? 1)) / (pack.low * pack.unit.size);
  // "8 oz pack (225g)" gives one size twice.
  if (Math.abs(packs - 1) < 0.1 && !isScooped(measure)) return 'stays';
  // More than a tin holds must be the total: "2 x 400g tins beans (480g drained)".
  if (high <= 1 || packs > 1) return 'grows';
  return AFTER.containers.test(counted) && !isScooped(measure) ? 'stays' : 'unclear';
}

/** The role of a number that comes after an amount. */
export function roleOfLater(line: string, measure: Measure, previous: Amount): Role {
  const { before, after } = surroundings(line, measure);
  const isLinked = BEFORE.link.test(before);
  if (isNeverAnAmount(line, measure) || AFTER.each.test(after) || BEFORE.each.test(before)) return 'stays';
  // "Chocolate, 70" counts nothing.
  if (!measure.unit) return isLinked && (after || measure.low <= 24) ? 'grows' : 'unclear';
  if (AFTER.total.test(after)) return 'grows';
  if (isLinked && sizesOnePack(after, measure) && (previous.unit || BEFORE.addition.test(before)))
    return 'pack';

  // "cut into 50g cubes", "for a 2 litre dish", "from a 400g tin"
  const isSize = BEFORE.cut.test(before) && /^ (?:\w+ )?\w+[^s]s\b/.test(after);
  if (isSize || isHyphenated(measure) || AFTER.vessel.test(after) || AFTER.holder.test(after)) return 'stays';
  if (BEFORE.times.test(before)) return 'stays';
  return previous.unit || BEFORE.addition.test(before) ? 'grows' : roleOfRemark(line, measure, previous);
}

/** Whether the measure straight after a count is the size of each: "2 (400g) tins", but "3 (about 1 lb) leeks". */
export function roleOfSize(line: string, measure: Measure, count: Measure): Role {
  const between = line.slice(count.end, measure.start);
  const after = line.slice(measure.end);
  if (
    !between.includes('(') ||
    /[x×]/.test(between.replace('approx', '')) ||
    measure.unit?.dimension === 'length'
  )
    return 'stays';
  if (AFTER.each.test(after) || isHyphenated(measure)) return 'stays';
  if (AFTER.total.test(after) || AFTER.strayUnit.test(after) || isScooped(measure)) return 'grows';
  if ((count.high ?? count.low) <= 1 || AFTER.holder.test(after)) return 'stays';
  const isRough = !between.endsWith('(');
  if (AFTER.cuts.test(after)) return isRough ? 'unclear' : 'stays';
  return isRough ? 'grows' : 'unclear';
}
