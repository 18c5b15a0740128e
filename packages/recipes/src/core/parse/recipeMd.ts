// RecipeMD has no headings: the ingredients lie between two rules, and the method follows.
import type { Field } from './frontMatter';
import { readHeading } from './headings';
import { hasContent, type Line } from './lines';
import { looksLikeIngredient } from './lineShapes';
import type { Section } from './sections';

const TAGS = /^([*_])([^*_]+)\1$/;
const YIELDS = /^(\*\*|__)(\p{N}[^*_]*)\1$/u;
/** A comma between two digits is a decimal point. */
const COMMA = /\s*(?:(?<!\d),|,(?!\d))\s*/;

export function splitAtRules(lines: Line[]): Section[] | undefined {
  const [first, second] = lines.flatMap((line, index) => (line.kind === 'rule' ? [index] : []));
  if (first === undefined) return undefined;
  const between = lines.slice(first + 1, second);
  const isList = between
    .filter(hasContent)
    .every(({ kind, indent }) => kind === 'item' || kind === 'heading' || indent > 0);
  const isMeasured = between.some((line) => looksLikeIngredient({ ...line, isNumbered: false }));
  const isListedAbove = lines
    .slice(0, first)
    .some((line) => line.kind === 'item' && looksLikeIngredient(line));
  if (!isList || (!isMeasured && (second === undefined || isListedAbove))) return undefined;
  const method = second === undefined ? [] : lines.slice(second + 1);
  return [
    { role: 'introduction', lines: lines.slice(0, first) },
    { role: 'ingredients', opener: lines[first], lines: between },
    { role: 'method', lines: method },
  ];
}

function readYields(written: string, line: number): Field[] {
  const yields = written.split(COMMA);
  const serves = yields.find((each) => /^\S+(?: \S+)? (?:servings?|portions?|people|persons?)$/i.test(each));
  const makes = yields.filter((each) => each !== serves).join(' or ');
  return [
    { key: 'serves', value: serves, line },
    { key: 'makes', value: makes, line },
  ].filter(({ value }) => value);
}

/** Takes out the line of tags in italics and the line of yields in bold, which stand just above the first rule. */
export function takeTagsAndYields(lines: Line[]): { fields: Field[]; rest: Line[] } {
  const hasHeadings = lines.some((line) => {
    const heading = readHeading(line);
    return heading?.role === 'ingredients' && heading.isExact;
  });
  const opening = hasHeadings ? [] : (splitAtRules(lines)?.[0]?.lines ?? []);
  const fields: Field[] = [];
  const taken: Line[] = [];
  for (const line of opening.filter(hasContent).slice(-2).reverse()) {
    const [tags, yields] = [TAGS.exec(line.text)?.[2], YIELDS.exec(line.text)?.[2]];
    const isAnotherOrSentence = fields.some(({ key }) => key === 'tags') || /[.!?]$/.test(tags ?? '');
    if (yields) fields.push(...readYields(yields, line.number));
    else if (tags && !isAnotherOrSentence)
      fields.push({ key: 'tags', value: tags.split(COMMA), line: line.number });
    else break;
    taken.push(line);
  }
  return { fields, rest: lines.filter((line) => !taken.includes(line)) };
}
