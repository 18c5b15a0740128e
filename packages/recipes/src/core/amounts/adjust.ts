import { editRichText, type Edit, type Mark, type RichText } from '../richText';
import { convertEdits, densityInLine, type Context, type Measures } from './convert';
import { findMeasures } from './measures';
import { amountsToScale, isUnwritten, type Amount } from './readAmounts';
import { AS_WRITTEN, scaleEdits, withoutOverlaps, type Spoons } from './scale';
import { readStepAmounts } from './stepAmounts';

/** How the cook wants the recipe. */
export interface Adjustment {
  factor: number;
  measures: Measures;
}

/** A recipe in grams is given no cups unless the cook asks for them. */
function spoonsFor(measures: Measures, lines: string[]): Spoons {
  if (measures !== 'written') return { most: 8, system: measures };
  const isMetric = /\d ?(?:g|ml)\b/.test(lines.join()) && !/\bcups?\b/i.test(lines.join());
  return isMetric ? { ...AS_WRITTEN, system: 'metric' } : AS_WRITTEN;
}

/** Scales and converts in one pass, so that no amount is rounded twice. */
function adjust(
  rich: RichText,
  growing: Amount[],
  { factor, measures }: Adjustment,
  lines: string[],
  densityAt: Context['densityAt'],
): RichText {
  const { text } = rich;
  const scaled = scaleEdits(text, growing, factor, spoonsFor(measures, lines));
  const converted = convertEdits(text, measures, {
    factorOf: ({ start }) =>
      growing.some((amount) => amount.start === start && !isUnwritten(amount)) ? factor : 1,
    densityAt,
  });
  // The "a" of "a 200g tin" gives way to a count, and not to "an".
  const isArticle = ({ text: letter, start }: Edit): boolean =>
    letter.length < 2 && scaled.some((edit) => edit.start === start - 1);
  return editRichText(rich, withoutOverlaps([...converted.filter((edit) => !isArticle(edit)), ...scaled]));
}

/** `lines` are all the recipe's ingredients. */
export function adjustIngredient(line: RichText, adjustment: Adjustment, lines: string[] = []): RichText {
  const isFixed = line.marks?.some((mark) => mark.kind === 'amount' && mark.isFixed);
  const growing = adjustment.factor === 1 || isFixed ? [] : (amountsToScale(line.text) ?? []);
  return adjust(line, growing, adjustment, lines, (measure) => densityInLine(line.text, measure));
}

/** For "100g of the flour", the density that every flour in the list has. */
function densityInStep(after: string, lines: string[]): number | undefined {
  const name = /^ (?:of )?(?:the )?([a-z -]+?)(?=$|[.,;]| (?:and|in|into|to|with|on|over|for)\b)/.exec(
    after,
  )?.[1];
  const densities = lines
    .filter((line) => name && line.toLowerCase().includes(name))
    .map(
      (line) =>
        findMeasures(line)
          .slice(0, 1)
          .map((measure) => densityInLine(line, measure))[0],
    );
  return new Set(densities).size === 1 ? densities[0] : undefined;
}

/** An amount that may or may not grow is left as it is, and marked `unscaled`. */
export function adjustStep(step: RichText, adjustment: Adjustment, lines: string[] = []): RichText {
  const { growing, unclear } = adjustment.factor === 1 ? { growing: [], unclear: [] } : readStepAmounts(step);
  const marks = [
    ...(step.marks ?? []),
    ...unclear.map(({ start, end }): Mark => ({ kind: 'unscaled', start, end })),
  ];
  return adjust({ ...step, marks }, growing, adjustment, lines, ({ end }) =>
    densityInStep(step.text.slice(end), lines),
  );
}
