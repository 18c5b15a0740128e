import { sectionsInFields } from './fieldSections';
import type { Field } from './frontMatter';
import { hasContent, type Line } from './lines';
import { splitSections, type Section } from './sections';
import { withUnheadedIngredients, withUnheadedMethod } from './unheadedSections';

/** RecipeMD has no headings: the ingredients lie between two rules, and the method follows. */
function splitAtRules(lines: Line[]): Section[] | undefined {
  const [first, second] = lines.flatMap((line, index) => (line.kind === 'rule' ? [index] : []));
  if (first === undefined || second === undefined) return undefined;
  const between = lines.slice(first + 1, second);
  const isList = between
    .filter(hasContent)
    .every(({ kind, indent }) => kind === 'item' || kind === 'heading' || indent > 0);
  if (!isList) return undefined;
  return [
    { role: 'introduction', lines: lines.slice(0, first) },
    { role: 'ingredients', opener: lines[first], lines: between },
    { role: 'method', opener: lines[second], lines: lines.slice(second + 1) },
  ];
}

function has(sections: Section[], role: Section['role']): boolean {
  return sections.some((section) => section.role === role);
}

/** The sections under headings, and failing those, wherever else a recipe may keep them. */
export function findSections(lines: Line[], fields: Field[]): Section[] {
  const written = splitSections(lines);
  // Beside a list in the text, "ingredients" in the front matter is only a set of tags.
  const inFields = sectionsInFields(fields).filter(({ role }) => role === 'other' || !has(written, role));
  let sections = [...written, ...inFields];
  if (!has(sections, 'ingredients')) {
    const betweenRules = has(sections, 'method') ? undefined : splitAtRules(lines);
    sections = betweenRules ?? withUnheadedIngredients(sections);
  }
  return has(sections, 'ingredients') && !has(sections, 'method')
    ? withUnheadedMethod(sections, has(inFields, 'ingredients'))
    : sections;
}
