import type { Recipe } from '../recipe';
import { factsInText } from './factLines';
import { readHeading } from './headings';
import type { ReadGroup } from './ingredients';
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
      steps.flatMap((step, index) => (step.heading || step.notes.length > 0 ? [[index, extras(step)]] : [])),
    ),
    formatted: texts.flatMap(({ text, marks, pictures }) =>
      marks || pictures ? [{ text, marks, pictures }] : [],
    ),
  };
}

export function otherSections(sections: Section[], reader: MarkdownReader): Recipe['sections'] {
  return sections.flatMap(({ role, opener, lines }) => {
    if (role !== 'other' || !opener) return [];
    const heading = reader.inline(opener.text, opener.number).text.replace(/\s?:$/, '');
    const blocks = reader.blocks(lines);
    // A heading with nothing under it may be a remark in itself, such as "Enjoy!".
    return blocks.length > 0 || !readHeading(opener)?.role || heading.includes(' ')
      ? [{ heading, blocks }]
      : [];
  });
}
