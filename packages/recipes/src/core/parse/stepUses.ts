import type { Problem } from '@site/primitives/core';
import { findMeasures } from '../amounts/measures';
import { isNeverAnAmount } from '../amounts/numberRoles';
import { isAboutPortions } from '../amounts/stepAmounts';
import { PORTION, QUALIFIER } from '../amounts/units';
import { foodWords } from '../foods/foodWords';
import { createMentionFinder, type Mention, type Named } from '../foods/mentions';
import { readFood } from '../foods/readFood';
import { partOf, type Ingredient } from '../foods/shares';
import type { StepExtras } from '../recipe';
import { editRichText, type Mark, type RichText } from '../richText';
import type { ReadGroup } from './ingredients';
import type { ReadStep } from './steps';

type IngredientMark = Extract<Mark, { kind: 'ingredient' }>;

const isIngredient = (mark: Mark): mark is IngredientMark => mark.kind === 'ingredient';
const marksIn = ({ marks = [] }: RichText): IngredientMark[] =>
  marks.filter(isIngredient).sort((a, b) => a.start - b.start);
const sameWords = (a: string, b: string): boolean => foodWords(a).join() === foodWords(b).join();

function isWholeOf(ingredient: Ingredient | undefined, amount = ''): boolean {
  const [quantity] = findMeasures(amount);
  return !!ingredient && !!quantity && partOf(ingredient, quantity) === 1;
}

/** The list for a recipe that has only marks: a line for each, but none for a bare repeat. */
export function groupsFromMarks(steps: ReadStep[]): ReadGroup[] {
  const marks = steps.flatMap(({ content, line }) => marksIn(content).map((mark) => ({ ...mark, line })));
  const ingredients = marks
    .filter(
      ({ name, amount }, at) =>
        amount || !marks.some((other, place) => sameWords(other.name, name) && (place < at || other.amount)),
    )
    .map(({ name, amount, line }) => ({ text: `${amount} ${name}`.trim(), line }));
  return ingredients.length > 0 ? [{ ingredients, notes: [] }] : [];
}

/** `@salt` needs no braces, if the list has salt. Any other is somebody's handle. */
function withBareMarks(content: RichText, isListed: (name: string) => boolean): RichText {
  const found = [...content.text.matchAll(/(?<![^\s(])@(\p{L}+)(?![\p{L}\p{N}_@]|\.\p{L})/gu)].filter(
    ([, name = '']) => isListed(name),
  );
  if (found.length === 0) return content;
  const marks = found.map(({ 0: whole, 1: name = '', index: start }): Mark => ({
    kind: 'ingredient',
    name,
    amount: '',
    start,
    end: start + whole.length,
  }));
  return editRichText(
    { ...content, marks: [...(content.marks ?? []), ...marks] },
    marks.map(({ start }) => ({ start, end: start + 1, text: '' })),
  );
}

const BEFORE_FOOD = new RegExp(
  String.raw`^ (?:(?:${QUALIFIER}|more|${PORTION}) )*(?:of )?(?:the )?(?:remaining )?$`,
  'i',
);

/** The 2 of "add 2 eggs", which only the list can tell from the 2 of "cut into 2". */
function countsOfFoods(text: string, mentions: Mention[]): Mark[] {
  return findMeasures(text).flatMap((count): Mark | [] => {
    const { start, end, unit, low, isInWords } = count;
    const food = mentions.find((mention) => mention.start > end);
    const between = text.slice(end, food?.start);
    // "Half the eggs" and "one egg at a time" hold at any scale.
    const isShare = (isInWords && low <= 1) || (low < 1 && /\b(?:of|the)\b/.test(between));
    const isCount = food && !unit && !isShare && BEFORE_FOOD.test(between) && !isNeverAnAmount(text, count);
    return isCount && !isAboutPortions(text, count) ? { kind: 'amount', start, end } : [];
  });
}

/** Ties each step's marks to the list, and marks the amounts in its words that grow with the recipe. */
export function linkSteps(groups: ReadGroup[], steps: ReadStep[], warnings: Problem[]): ReadStep[] {
  const ingredients = groups.flatMap(({ heading, ingredients: lines }) =>
    lines.map(({ text }): Ingredient & Named => ({ ...readFood(text), line: text, heading })),
  );
  const findMentions = createMentionFinder(ingredients);

  function linesFor(name: string): number[] {
    const exact = ingredients.flatMap((each, index) => (sameWords(each.name, name) ? index : []));
    return exact.length > 0
      ? exact
      : (findMentions(name).find(({ end }) => end === name.length)?.candidates ?? []);
  }

  function toUse(
    { name, amount, isFixed }: IngredientMark,
    line: number,
  ): NonNullable<StepExtras['uses']>[number] {
    const fitting = linesFor(name);
    const message = `This step marks "${name}", which is not among the ingredients, so it will not be shopped for. Add it to the list.`;
    if (fitting.length === 0) warnings.push({ line, message, severity: 'warning' });
    const index =
      fitting.length === 1 ? fitting[0] : fitting.find((at) => isWholeOf(ingredients[at], amount));
    return {
      name,
      ...(amount && { amount }),
      ...(index !== undefined && { index }),
      ...(isFixed && { isFixed }),
    };
  }

  return steps.map((step) => {
    const content = withBareMarks(step.content, (name) => linesFor(name).length > 0);
    const { text } = content;
    const marked = marksIn(content);
    const amounts = marked.flatMap(({ start, amount, isFixed }): Mark | [] => {
      const from = text.indexOf(`(${amount}`, start) + 1;
      return amount
        ? { kind: 'amount', start: from, end: from + amount.length, ...(isFixed && { isFixed }) }
        : [];
    });
    const marks = [
      ...(content.marks ?? []).filter((mark) => !isIngredient(mark)),
      ...amounts,
      ...countsOfFoods(text, findMentions(text)),
    ];
    return {
      ...step,
      content: { ...content, marks: marks.length > 0 ? marks : undefined },
      uses: marked.length > 0 ? marked.map((mark) => toUse(mark, step.line)) : undefined,
    };
  });
}

/** A line whose whole amount is marked as fixed, as in `@salt{=1%tsp}`, does not scale in the list either. */
export function withFixedLines(groups: ReadGroup[], steps: ReadStep[]): ReadGroup[] {
  const lines = groups.flatMap(({ ingredients }) => ingredients);
  const uses = steps.flatMap((step) => step.uses ?? []);
  const fixed = lines.filter(({ text }, index) =>
    uses.some(
      (use) => use.isFixed && use.index === index && isWholeOf({ ...readFood(text), line: text }, use.amount),
    ),
  );
  const fix = (line: ReadGroup['ingredients'][number]): typeof line => ({
    ...line,
    marks: [...(line.marks ?? []), { kind: 'amount', start: 0, end: line.text.length, isFixed: true }],
  });
  return groups.map((group) => ({
    ...group,
    ingredients: group.ingredients.map((line) => (fixed.includes(line) ? fix(line) : line)),
  }));
}
