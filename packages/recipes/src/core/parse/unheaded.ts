import { hasContent, type Line } from './lines';
import type { Section } from './sections';

/** RecipeMD has no headings: the ingredients lie between two rules, and the method follows. */
export function splitAtRules(lines: Line[]): Section[] | undefined {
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
export function splitOffNumberedSteps(section: Section): Section[] {
  const { role, lines } = section;
  const first = lines.findIndex((line) => line.isNumbered && line.indent === 0);
  const followsBullets = first > 0 && lines.slice(0, first).some((line) => line.kind === 'item');
  if (role !== 'ingredients' || !followsBullets || /^\p{N}/u.test(lines[first]?.text ?? '')) return [section];
  return [
    { ...section, lines: lines.slice(0, first) },
    { role: 'method', opener: lines[first], lines: lines.slice(first) },
  ];
}
