import { asMarkdown, type Field } from './frontMatter';
import { readHeading } from './headings';
import { bareText, hasContent, readLine, type Line } from './lines';
import { splitSections, type Section } from './sections';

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

/** Numbered sentences after bulleted ingredients are the method, though no heading says so. */
function splitOffNumberedSteps(section: Section): Section[] {
  const { role, lines } = section;
  const first = lines.findIndex((line) => line.isNumbered && line.indent === 0);
  const followsBullets = first > 0 && lines.slice(0, first).some((line) => line.kind === 'item');
  if (role !== 'ingredients' || !followsBullets || /^\p{N}/u.test(lines[first]?.text ?? '')) return [section];
  return [
    { ...section, lines: lines.slice(0, first) },
    { role: 'method', opener: lines[first], lines: lines.slice(first) },
  ];
}

/** A heading such as "Recipe" or "Let's cook" is the method, if it is the first after the list to have steps. */
function adoptMethod(sections: Section[]): Section[] | undefined {
  const listAt = sections.findIndex(({ role }) => role === 'ingredients');
  const method = sections.slice(listAt).find(({ role, opener, lines }) => {
    if (role !== 'other' || !opener || readHeading(opener)?.role) return false;
    return (
      /^(?:recipe|cooking|assembly)\b/i.test(bareText(opener.text)) || lines.some((line) => line.isNumbered)
    );
  });
  return method && sections.map((section) => (section === method ? { ...section, role: 'method' } : section));
}

/** Ingredients, steps and notes that were written in the front matter. */
function sectionsInFields(fields: Field[]): Section[] {
  return fields.flatMap(({ key, value, line }): Section | Section[] => {
    const opener = readLine(`## ${key.charAt(0).toUpperCase()}${key.slice(1)}`, line);
    const role =
      /^(?:ingredients|directions|instructions|steps|method|notes)$/.test(key) && readHeading(opener)?.role;
    return role
      ? { role, opener, lines: asMarkdown(value).map((raw, index) => readLine(raw, line + 1 + index)) }
      : [];
  });
}

/** The sections under headings, and failing those, wherever else a recipe may keep them. */
export function findSections(lines: Line[], fields: Field[]): Section[] {
  const written = splitSections(lines);
  const has = (sections: Section[], role: Section['role']): boolean =>
    sections.some((section) => section.role === role);
  // Beside a list in the text, "ingredients" in the front matter is only a set of tags.
  const sections = [
    ...written,
    ...sectionsInFields(fields).filter(({ role }) => role === 'other' || !has(written, role)),
  ];
  if (has(sections, 'method')) return sections;
  if (!has(sections, 'ingredients')) return splitAtRules(lines) ?? sections;
  return adoptMethod(sections) ?? sections.flatMap(splitOffNumberedSteps);
}
