import { readHeading } from './headings';
import { bareText, cellsOf, hasContent, isLabel, type Line } from './lines';
import {
  hasCommand,
  isAside,
  isSentence,
  looksLikeIngredient,
  looksLikeStep,
  namesFood,
  opensWithCommand,
  startsCooking,
} from './lineShapes';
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

/** The runs of bullets or of a table's rows. */
function listsIn(lines: Line[]): Line[][] {
  const lists: Line[][] = [];
  let previous: Line | undefined;
  for (const line of lines.filter(hasContent)) {
    const isListed = line.kind === 'row' || (line.kind === 'item' && !line.isNumbered);
    if (isListed && previous && lists.at(-1)?.at(-1) === previous) lists.at(-1)?.push(line);
    else if (isListed) lists.push([line]);
    previous = line;
  }
  return lists;
}

const isCommand = (line: Line): boolean => isSentence(line) && opensWithCommand(line.text);

/** A table with a column of ingredients, or bullets of which at least half are foods, with amounts or without. */
function isListOfFoods(list: Line[]): boolean {
  const [first] = list;
  if (first?.kind === 'row') return cellsOf(first).some((cell) => /^ingredients?$/i.test(bareText(cell)));
  const foods = list.filter(
    (line) => looksLikeIngredient(line) || (namesFood(line.text) && !looksLikeStep(line)),
  );
  const prose = list.filter(
    (line) =>
      looksLikeStep(line) || isCommand(line) || line.text.replace(/\([^()]*\)/g, '').split(' ').length > 12,
  );
  if (prose.length > list.length / 2) return false;
  return (!!first && looksLikeIngredient(first)) || (list.length > 1 && foods.length >= list.length / 2);
}

/** Lists of amounts in the introduction are the ingredients, though no heading says so. So is a list of foods. */
export function withUnheadedIngredients(sections: Section[]): Section[] {
  return sections.flatMap((section) => {
    if (section.role !== 'introduction') return section;
    const measured = section.lines.filter(looksLikeIngredient);
    const lists = listsIn(section.lines).filter((list) => measured.length < 2 || list[0]?.kind === 'row');
    const listed = new Set([...(measured.length > 1 ? measured : []), ...lists.filter(isListOfFoods).flat()]);
    return cutByRole(section, (line, now) => (listed.has(line) ? 'ingredients' : now));
  });
}

/** "They were really good" and "Keeps for a month" are no steps. */
const REMARK = /^(?:i|we|it|they|this|these|that|keeps|makes|good|great|lovely|enjoy|can|you can)\b/i;

/** A paragraph below a list. Anywhere else it would take more than this to be called a step. */
function readsAsMethod(line: Line): boolean {
  const words = bareText(line.text);
  if (line.kind !== 'text' || line.indent > 1 || isAside(line) || isLabel(line)) return false;
  if (/^!\[|^<img/.test(line.text) || !/[.!]$|(?:\s\S+){7}/.test(words)) return false;
  return hasCommand(words) || !REMARK.test(words);
}

/** Steps after a list of ingredients. Each part of a dish may have a list and steps of its own. */
function splitOffSteps(section: Section): Section[] {
  const listKind = section.lines.find(looksLikeIngredient)?.kind;
  const isNumberedList = section.lines.find(hasContent)?.isNumbered;
  const foods = new Set(listsIn(section.lines).filter(isListOfFoods).flat());
  const listEnd = section.lines.findLast(
    (line) => (foods.has(line) && !isCommand(line)) || (line.kind === listKind && looksLikeIngredient(line)),
  )?.number;
  let previous: Line | undefined;
  return cutByRole(section, (line, now) => {
    const continuesList = line.isNumbered
      ? isNumberedList
      : line.kind === 'item' && previous?.kind === 'item';
    if (hasContent(line)) previous = line;
    if (line.kind === listKind && looksLikeIngredient(line)) return 'ingredients';
    const isBelowList = listEnd !== undefined && line.number > listEnd;
    const isStep = (!continuesList && looksLikeStep(line)) || (line.kind === 'item' && isCommand(line));
    return isStep || (isBelowList && readsAsMethod(line)) ? 'method' : now;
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

/** Finds the method of a recipe that has no heading that says "Method". */
export function withUnheadedMethod(sections: Section[], isListedAbove: boolean): Section[] {
  const listAt = isListedAbove ? -1 : sections.findIndex(({ role }) => role === 'ingredients');
  return sections.flatMap((section, index) => {
    if (index < listAt) return section;
    if (section.role === 'ingredients') return splitOffSteps(section);
    if (section.role === 'other') return adoptAsMethod(section);
    return cutByRole(section, (line, now) => (looksLikeStep(line) || startsCooking(line) ? 'method' : now));
  });
}
