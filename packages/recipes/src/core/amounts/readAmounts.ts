import { AFTER, BARE_UNIT, COUNT_AND_SIZE, ONE_PORTION, VAGUE_AMOUNT } from './cues';
import { findMeasures, type Measure } from './measures';
import { isOnlyAWord, isUnreadable, roleOfFirst, roleOfLater, roleOfSize, type Amount } from './numberRoles';
import type { Quantity } from './quantities';

export type { Amount };

export interface Amounts {
  /** The quantities that grow with the recipe. The first is the line's own amount. */
  amounts: Amount[];
  /** The size of each thing counted, as in "2 x 400g tins". With no `amounts`, there is one of them. */
  pack?: Quantity;
  /** A number whose meaning is unclear. Such a line has no `amounts`. */
  doubtful?: string;
}

/** Beyond this a line is prose, and nobody can say which of its numbers are amounts. */
const LONGEST_LINE = 1000;

/** The 1 that is not written before "400g tin" or "bunch of dill". It takes up no room in the line. */
function unwrittenCount(pack?: Measure): Amount {
  const start = pack?.start ?? 0;
  const written = { separator: '', unitText: '', gap: '', isInWords: false };
  return { ...written, start, numberEnd: start, end: start, low: 1, notation: 'whole', pack };
}

export const isUnwritten = ({ start, end }: Amount): boolean => start === end;

/** Gives every number in a line a role. Returns all that grow, or else the first whose role is unclear. */
function findGrowing(line: string): { growing: Amount[]; doubtful?: string } {
  if (line.length > LONGEST_LINE) return { growing: [], doubtful: /\p{N}+/u.exec(line)?.[0] };
  const measures = findMeasures(line).filter((each, index, all) => !isOnlyAWord(line, each, all[index + 1]));
  const growing: Amount[] = ONE_PORTION.test(line) ? [unwrittenCount()] : [];
  /** The latest amount that is no remark on another. */
  let subject = growing[0];

  for (let index = 0; index < measures.length; index++) {
    const [measure, next] = measures.slice(index) as [Measure, Measure?];
    const doubt = { growing: [], doubtful: line.slice(measure.start, measure.end) };
    const between = line.slice(measure.end, next?.start);
    const isMultiplied = measure.unit && next && !next.unit && AFTER.multiplier.test(between);
    if (isMultiplied && !subject && !AFTER.dimensions.test(line.slice(measure.end))) {
      growing.push((subject = { ...next, pack: measure }));
      index++;
      continue;
    }

    const role = subject ? roleOfLater(line, measure, subject) : roleOfFirst(line, measure);
    if (role === 'stays') continue;
    if (role === 'unclear' || isUnreadable(line, measure)) return doubt;
    if (role === 'pack') growing.push((subject = unwrittenCount(measure)));
    else if (measure.unit) {
      growing.push(...measure.parts);
      subject ??= measure;
    } else {
      const size = next?.unit && COUNT_AND_SIZE.test(between) && roleOfSize(line, next, measure);
      if (size === 'unclear' || (size && isUnreadable(line, next))) return doubt;
      growing.push((subject = { ...measure, pack: size === 'stays' ? next : undefined }));
      if (size === 'grows') growing.push(...(next?.parts ?? []));
      if (size) index++;
    }
  }
  return { growing, doubtful: growing.length === 0 ? BARE_UNIT.exec(line)?.[0] : undefined };
}

/** Sorts the numbers in an ingredient line into those that scale and those that do not. */
export function readAmounts(line: string): Amounts {
  const { growing, doubtful } = findGrowing(line);
  const [first] = growing;
  const amounts = first?.pack && isUnwritten(first) ? [] : growing.filter((amount) => !isUnwritten(amount));
  return { amounts, pack: first?.pack?.parts[0], doubtful };
}

/** All that scaling multiplies, or `undefined` if the line must be left whole and the cook told so. */
export function amountsToScale(line: string): Amount[] | undefined {
  const { growing, doubtful } = findGrowing(line);
  // "3-inch cinnamon stick", and "8 1/2-inch slices", which may be eight of them.
  const opensWithSize =
    /^\p{N}/u.test(line) && growing[0]?.start !== 0 && findMeasures(line)[0]?.unit?.dimension === 'length';
  return doubtful || opensWithSize || VAGUE_AMOUNT.test(line) ? undefined : growing;
}
