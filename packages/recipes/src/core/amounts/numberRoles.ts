import { AFTER, BEFORE, DOUBTFUL_COUNT, GRADE } from './cues';
import { surroundings, type Quantity } from './quantities';

/** Times, temperatures, percentages, sizes, and numbers that are part of a name. */
export function isNeverAnAmount(line: string, quantity: Quantity): boolean {
  const { before, after } = surroundings(line, quantity);
  if (BEFORE.fixed.test(before)) return true;
  if (quantity.unit?.dimension === 'length') {
    const opensLine = BEFORE.opening.test(before.replace(/^\S+\/$/, ''));
    const endsLine = BEFORE.soldByLength.test(before) && /^(?:$|,)/.test(after);
    return !(endsLine || (opensLine && AFTER.soldByLength.test(after)));
  }
  if (quantity.unit) return quantity.gap === '-' || AFTER.bakeware.test(after);
  const isGrade = GRADE.test(line.slice(quantity.start, quantity.end));
  const isSecondDimension = BEFORE.times.test(before);
  const isDimension = AFTER.dimensions.test(after) && (quantity.low > 6 || !BEFORE.opening.test(before));
  return isGrade || isSecondDimension || isDimension || AFTER.fixed.test(after);
}

export function isWordForAnAmount(line: string, quantity: Quantity, next: Quantity | undefined): boolean {
  const { before, after } = surroundings(line, quantity);
  const isArticle = /^an?$/i.test(line.slice(quantity.start, quantity.numberEnd));
  const size = next?.unit && next.start === quantity.end + 1 ? next : undefined;
  const countsPacks = !!size && AFTER.holder.test(surroundings(line, size).after);
  if (!BEFORE.opening.test(before)) {
    if (isArticle) return /\b(?:plus|or) $/.test(before) && (countsPacks || !!quantity.unit);
    const isMeasured = !!quantity.unit || countsPacks || AFTER.countable.test(after);
    return isMeasured && /(?:\b(?:plus|or|of|and)|[,:]) $/.test(before);
  }
  if (!isArticle || quantity.unit) return /^[\s,]|^$/.test(after);
  if (size) return countsPacks;
  return AFTER.countable.test(after) && !AFTER.vague.test(after);
}

export function isDoubtful(line: string, { low, unit, start, end }: Quantity): boolean {
  if (AFTER.moreNumber.test(line.slice(end, end + 40))) return true;
  return Number.isNaN(low) || (!unit && DOUBTFUL_COUNT.test(line.slice(start, start + 40)));
}

/** "Butter for a 2lb tin" has a number, and no amount. */
export function describesPurpose(line: string, quantity: Quantity): boolean {
  const { before, after } = surroundings(line, quantity);
  return (
    BEFORE.purpose.test(before) &&
    !BEFORE.opening.test(before) &&
    (!quantity.unit || AFTER.vessel.test(after))
  );
}
