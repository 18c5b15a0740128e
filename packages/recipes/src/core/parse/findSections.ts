import { sectionsInFields } from './fieldSections';
import type { Field } from './frontMatter';
import { hasContent, type Line } from './lines';
import { looksLikeStep } from './lineShapes';
import { splitAtRules } from './recipeMd';
import { splitSections, type Section } from './sections';
import { withUnheadedIngredients, withUnheadedMethod } from './unheadedSections';

function has(
  sections: Section[],
  role: Section['role'],
  test: (line: Line) => boolean = hasContent,
): boolean {
  return sections.some((section) => section.role === role && section.lines.some(test));
}

/** A template leaves headings with nothing under them, and then the list may be elsewhere. */
const mayBeIngredient = (line: Line): boolean =>
  hasContent(line) && line.kind !== 'heading' && !looksLikeStep(line);

/** The sections under headings, and failing those, wherever else a recipe may keep them. */
export function findSections(lines: Line[], fields: Field[]): Section[] {
  const written = splitSections(lines);
  // Beside a list in the text, "ingredients" in the front matter is only a set of tags.
  const inFields = sectionsInFields(fields).filter(({ role }) => role === 'other' || !has(written, role));
  let sections = [...written, ...inFields];
  if (!has(sections, 'ingredients', mayBeIngredient)) {
    const isHeaded = sections.some(({ role }) => role === 'method' || role === 'ingredients');
    const betweenRules = isHeaded ? undefined : splitAtRules(lines);
    sections = betweenRules ?? withUnheadedIngredients(sections);
  }
  if (has(sections, 'method')) return sections;
  return withUnheadedMethod(sections, !has(sections, 'ingredients') || has(inFields, 'ingredients'));
}
