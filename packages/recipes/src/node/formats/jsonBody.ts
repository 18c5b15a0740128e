import type { Problem } from '@site/primitives/core';
import { formatFraction } from '../../core/amounts/numbers';
import { readHeading } from '../../core/parse/headings';
import type { ReadGroup } from '../../core/parse/ingredients';
import { readLine } from '../../core/parse/lines';
import type { ReadStep } from '../../core/parse/steps';
import { paragraph } from './assemble';
import { hasType, isJson, linesOf, listOf, pick, textOf, type Json } from './jsonValues';

const DEEPEST = 4;
const BULLET = /^(?:[-*•▢☐] )+/;
const STEP_NUMBER = /^(?:step ?\d{1,2}\b[.:)]?|\d{1,2}[.)](?!\d))\s*/i;

/** Apps with no groups keep a heading as a line: "## Sauce", "Sauce:" or "For the sauce". */
function headingIn(line: string): string | undefined {
  const [, hashed, labelled, plain] =
    /^#{1,6} ?(\p{L}.*?):?$|^([^\p{N}.:]{1,50}):$|^(for the [^,:.\d]{1,40})$/iu.exec(line) ?? [];
  return hashed ?? labelled?.trim() ?? plain;
}

/** "Ingredients", "Directions" and "Step 2" say nothing that the page does not. */
function unlessIdle(written: string): string | undefined {
  const heading = written.replace(/^step ?\d+\b[.:)]? ?/i, '').replace(/[\s:]+$/, '');
  const { role, isExact, remark } = readHeading(readLine(`### ${heading}`, 1)) ?? {};
  return (isExact && role !== 'other' && !remark && !/^prep/i.test(heading)) || !heading
    ? undefined
    : heading;
}

/** Mealie keeps the amount, unit and food apart, unless the whole line is in `note`. */
function writeIngredient(parts: Json): unknown {
  const [food, note] = [
    pick(parts, 'food', 'referencedrecipe', 'name', 'item', 'ingredient'),
    pick(parts, 'note', 'text'),
  ];
  const unit = pick(parts, 'unit', 'unittext');
  const quantity = pick(parts, 'quantity', 'amount', 'value');
  const isWhole = pick(parts, 'disableamount') === true || (!food && !unit && (!quantity || quantity === 1));
  if (isWhole) return note ?? pick(parts, 'display', 'originaltext') ?? food;
  const named = (thing: unknown): string =>
    textOf((Number(quantity) > 1 && pick(thing, 'pluralname')) || thing);
  const isFraction = typeof quantity === 'number' && pick(unit, 'fraction') !== false;
  const amount = quantity ? (isFraction ? formatFraction(quantity) : textOf(quantity)) : '';
  return [[amount, named(unit), named(food ?? note)].join(' '), food && note]
    .filter(Boolean)
    .map((part) => textOf(part))
    .join(', ');
}

export function readJsonGroups(
  value: unknown,
  warnings: Problem[],
  lineOf: (text: string) => number,
): ReadGroup[] {
  const groups: ReadGroup[] = [];
  let heading: string | undefined;

  function add(line: string, isLast: boolean): void {
    const text = line.replace(BULLET, '');
    const named = isLast ? undefined : headingIn(text);
    if (named) return void (heading = [heading, unlessIdle(named)].filter(Boolean).join(': '));
    if (heading || groups.length === 0)
      groups.push({ heading: heading || undefined, ingredients: [], notes: [] });
    heading = undefined;
    groups.at(-1)?.ingredients.push({ text, line: lineOf(text) });
  }

  function linesIn(items: unknown, depth: number): (string | { title: string })[] {
    return listOf(items).flatMap((item) => {
      if (!isJson(item)) return linesOf(item, warnings);
      const inner = depth < DEEPEST && pick(item, 'itemlistelement', 'ingredients', 'items');
      const title = { title: textOf(inner ? pick(item, 'name', 'title') : pick(item, 'title'), warnings) };
      return [
        title,
        ...(inner ? linesIn(inner, depth + 1) : [textOf(writeIngredient(item), warnings)]),
      ].filter(Boolean);
    });
  }

  linesIn(value, 0).forEach((line, index, all) => {
    if (typeof line === 'string') add(line, index === all.length - 1);
    else heading = unlessIdle(line.title) ?? heading;
  });
  return groups;
}

/** "1. Chop. 2. Fry." all on one line. The numbers must count up, or "gas 4. Then" would cut a step. */
function splitNumbered(line: string): string[] {
  const steps = [line];
  for (let number = 2; /^1[.)] ?\D/.test(line); number++) {
    const rest = steps.at(-1) ?? '';
    const at = rest.search(new RegExp(String.raw`(?<=[.!)] ?)(?<!\d\.)${number}[.)] ?(?=\p{Lu})`, 'u'));
    if (at < 0) break;
    steps.splice(-1, 1, rest.slice(0, at).trim(), rest.slice(at));
  }
  return steps;
}

export function readJsonSteps(value: unknown, warnings: Problem[]): ReadStep[] {
  const steps: ReadStep[] = [];
  let heading: string | undefined;
  const head = (text: string): void =>
    void (heading = [heading, unlessIdle(text)].filter(Boolean).join(': ') || undefined);

  function add(lines: string[], name = ''): void {
    const text = lines
      .map((line, index) =>
        index ? line.replace(BULLET, '• ') : line.replace(STEP_NUMBER, '').replace(BULLET, ''),
      )
      .filter(Boolean)
      .join('\n');
    if (!text) return;
    // A step's name is most often its number, or its first words again.
    const label = name.replace(STEP_NUMBER, '').replace(/[.:…\s]+$/, '');
    const isNew =
      /\p{L}/u.test(label) &&
      label.length < 60 &&
      !text.toLowerCase().includes(label.toLowerCase().slice(0, 25));
    steps.push({ heading, content: { text: isNew ? `${label}: ${text}` : text }, notes: [], line: 1 });
    heading = undefined;
  }

  function visit(items: unknown[], depth: number): void {
    items.forEach((item, index) => {
      const inner = listOf(pick(item, 'itemlistelement', 'steps', 'item'));
      const name = textOf(pick(item, 'name', 'summary'), warnings);
      const written = isJson(item) ? pick(item, 'text', 'description') : item;
      if (inner.length > 0 && depth < DEEPEST && !(written && hasType(item, 'howtostep'))) {
        if (!hasType(item, 'howtostep')) head(name);
        return visit(inner, depth + 1);
      }
      head(textOf(pick(item, 'title'), warnings));
      const lines = linesOf(written ?? name, warnings);
      const previous = steps.at(-1);
      if (previous && hasType(item, 'howtotip')) return void previous.notes.push(...lines.map(paragraph));
      // A method that is one piece of text has a step on each line.
      const isWhole = items.length === 1 && depth === 0;
      const parts = isWhole ? lines.flatMap(splitNumbered).map((line) => [line]) : [lines];
      parts.forEach((part, place) => {
        const isLast = index === items.length - 1 && place === parts.length - 1;
        const named =
          part.length === 1 && !isLast && (part[0] ?? '').split(' ').length < 7 && headingIn(part[0] ?? '');
        if (named) head(named);
        else add(part, place === 0 ? name : '');
      });
    });
  }

  visit(listOf(value), 0);
  return steps;
}
