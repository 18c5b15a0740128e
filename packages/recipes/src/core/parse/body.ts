import type { Recipe } from '../recipe';
import { factsInText } from './factLines';
import { readHeading } from './headings';
import type { ReadGroup } from './ingredients';
import { hasContent, type Line } from './lines';
import type { MarkdownReader } from './markdown';
import type { Section } from './sections';
import type { ReadStep } from './steps';

/** "For the sauce", from "Ingredients for the sauce". "(serves 4)" is a fact and "(7)" a count, and no heading. */
export function firstHeading({ remark }: Section): string | undefined {
  if (!remark || /^\d+$/.test(remark) || factsInText(remark, 1)) return undefined;
  return remark.charAt(0).toUpperCase() + remark.slice(1);
}

export function toBody(
  groups: ReadGroup[],
  steps: ReadStep[],
): Pick<Recipe, 'groups' | 'steps' | 'stepExtras' | 'formatted'> {
  const extras = ({ heading, notes }: ReadGroup | ReadStep): Recipe['stepExtras'][number] => ({
    ...(heading && { heading }),
    ...(notes.length > 0 && { notes }),
  });
  const texts = [...groups.flatMap(({ ingredients }) => ingredients), ...steps.map(({ content }) => content)];
  return {
    groups: groups.map((group) => ({
      ...extras(group),
      ingredients: group.ingredients.map(({ text }) => text),
    })),
    steps: steps.map(({ content }) => content.text),
    stepExtras: Object.fromEntries(
      steps.flatMap((step, index) =>
        step.heading || step.notes.length > 0 || step.uses
          ? [[index, { ...extras(step), ...(step.uses && { uses: step.uses }) }]]
          : [],
      ),
    ),
    formatted: texts.flatMap(({ text, marks, pictures }) =>
      marks || pictures ? [{ text, marks, pictures }] : [],
    ),
  };
}

/** A template's "Calories:" that was never filled in. */
function withoutBlanks(lines: Line[]): Line[] {
  const isBlank = (line: Line): boolean => /:[*_\s]*$/.test(line.text);
  const filled = lines.filter((line, index) => {
    const hasChildren = (lines[index + 1]?.indent ?? 0) > line.indent;
    return line.kind !== 'item' || !isBlank(line) || hasChildren;
  });
  return filled.filter(hasContent).every(isBlank) ? [] : filled;
}

/** Notes and the like. A method that has no steps is one too, lest a remark or picture in it be lost. */
export function otherSections(
  sections: Section[],
  hasSteps: boolean,
  reader: MarkdownReader,
): Recipe['sections'] {
  return sections.flatMap(({ role, opener, lines }) => {
    const isStepless = role === 'method' && !hasSteps && lines.some((line) => hasContent(line) && line.text);
    if ((role !== 'other' && !isStepless) || !opener) return [];
    const heading = reader.inline(opener.text, opener.number).text.replace(/\s?:$/, '');
    const isNutrition = /^nutrition/i.test(heading);
    const blocks = reader.blocks(isNutrition ? withoutBlanks(lines) : lines);
    // A heading with nothing under it may be a remark in itself, such as "Enjoy!".
    return blocks.length > 0 || !readHeading(opener)?.role || heading.includes(' ')
      ? [{ heading, blocks }]
      : [];
  });
}
