import { readHeading } from './headings';
import { bareText, hasContent, isLabel, type Line } from './lines';
import { isSentence, looksLikeIngredient, looksLikeStep } from './lineShapes';
import type { Section } from './sections';

/** Removes the end of `lines` that belongs with what follows: the start of its list or paragraph, and its heading. */
function takeLeadIn(lines: Line[], isListed: (line: Line) => boolean): Line[] {
  const listAt = lines.findLastIndex((line) => !isListed(line)) + 1;
  const aboveAt = lines.findLastIndex((line, index) => index < listAt && hasContent(line));
  const above = lines[aboveAt];
  const isHeading = above?.kind === 'heading' || (above?.kind === 'text' && isLabel(above));
  return lines.splice(isHeading ? aboveAt : listAt);
}

/** Cuts a section wherever its lines turn from one role to another. */
function cutByRole(
  section: Section,
  roleOf: (line: Line, now: Section['role']) => Section['role'],
): Section[] {
  let current: Section = { ...section, lines: [] };
  const parts = [current];
  for (const line of section.lines) {
    const role = line.indent > 1 && current.role === 'method' ? 'method' : roleOf(line, current.role);
    if (role !== current.role) {
      const isListed = (above: Line): boolean =>
        above.kind === line.kind &&
        (role === 'ingredients'
          ? above.kind !== 'text' && !above.isNumbered
          : current.role === 'ingredients' &&
            above.kind === 'text' &&
            isSentence(above) &&
            !looksLikeIngredient(above));
      current = { role, opener: line, lines: takeLeadIn(current.lines, isListed) };
      parts.push(current);
    }
    current.lines.push(line);
  }
  return parts;
}

/** Lists of amounts in the introduction are the ingredients, though no heading says so. */
export function withUnheadedIngredients(sections: Section[]): Section[] {
  return sections.flatMap((section) =>
    section.role === 'introduction' && section.lines.filter(looksLikeIngredient).length > 1
      ? cutByRole(section, (line, now) => (looksLikeIngredient(line) ? 'ingredients' : now))
      : section,
  );
}

/** Steps after a list of ingredients. Each part of a dish may have a list and steps of its own. */
function splitOffSteps(section: Section): Section[] {
  const listKind = section.lines.find(looksLikeIngredient)?.kind;
  const isNumberedList = section.lines.find(hasContent)?.isNumbered;
  let previous: Line | undefined;
  return cutByRole(section, (line, now) => {
    const continuesList = line.isNumbered
      ? isNumberedList
      : line.kind === 'item' && previous?.kind === 'item';
    if (hasContent(line)) previous = line;
    if (line.kind === listKind && looksLikeIngredient(line)) return 'ingredients';
    return !continuesList && looksLikeStep(line) ? 'method' : now;
  });
}

/** A heading such as "Recipe" or "Let's cook" is the method, if it has steps under it. */
function adoptAsMethod(section: Section): Section {
  const { opener, lines } = section;
  if (!opener || readHeading(opener)?.role) return section;
  const remark = bareText(opener.text);
  const hasSteps = /^(?:recipe|cooking|assembly)\b/i.test(remark) || lines.some(looksLikeStep);
  return hasSteps ? { ...section, role: 'method', remark } : section;
}

/** Finds the method of a recipe that has ingredients, and no heading that says "Method". */
export function withUnheadedMethod(sections: Section[], isListedAbove: boolean): Section[] {
  const listAt = isListedAbove ? -1 : sections.findIndex(({ role }) => role === 'ingredients');
  return sections.flatMap((section, index) => {
    if (index < listAt) return section;
    if (section.role === 'ingredients') return splitOffSteps(section);
    if (section.role === 'other') return adoptAsMethod(section);
    return cutByRole(section, (line, now) => (looksLikeStep(line) ? 'method' : now));
  });
}
