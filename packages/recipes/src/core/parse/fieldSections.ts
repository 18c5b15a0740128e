import { asText, type Field } from './frontMatter';
import { BETWEEN_INGREDIENTS, readHeading } from './headings';
import { readLine } from './lines';
import type { Section } from './sections';

/** schema.org's "@type", a database's key or a step's own number. */
function isBookkeeping([name, part]: [string, unknown]): boolean {
  const text = asText(part);
  return (
    /^@|(?:^id|_id|Id)$/.test(name) ||
    text === 'null' ||
    (/^(?:step|position)$/i.test(name) && /^\d+$/.test(text))
  );
}

/** An ingredient or step that was written as named parts, such as `amount`, `unit` and `name`. */
function asItem(entries: [string, unknown][]): string {
  const whole = entries.find(([name]) => /^(?:original|raw)(?:_?text)?$/i.test(name));
  if (whole) return asText(whole[1]);
  const rank = (name: string): number =>
    [/^(?:amount|quantity|qty)$/i, /^units?$/i, /./].findIndex((kind) => kind.test(name));
  const parts = entries
    .toSorted(([a], [b]) => rank(a) - rank(b))
    .map(([name, part]) => (/^notes?$/i.test(name) && asText(part) ? `(${asText(part)})` : asText(part)));
  const [name = ''] = entries[0] ?? [];
  const isPair =
    entries.length === 1 && !/^(?:name|item|text|step|ingredient|desc|description|instruction)$/i.test(name);
  return `${isPair ? `${name}: ` : ''}${parts.join(' ')}`;
}

/** Ingredients or steps that were written as YAML, as the lines of a Markdown list. */
function asMarkdown(value: unknown): string[] {
  if (typeof value === 'string') return value.split('\n');
  if (Array.isArray(value))
    return value.flatMap((item) => (typeof item === 'string' ? `- ${asText(item)}` : asMarkdown(item)));
  const entries = Object.entries(value ?? {}).filter((entry) => !isBookkeeping(entry));
  if (!entries.some(([, part]) => Array.isArray(part))) return [`- ${asItem(entries)}`];
  return entries.flatMap(([name, part]) => {
    if (!Array.isArray(part)) return `### ${asText(part)}`;
    return [
      ...(/^(?:items|ingredients|steps|list)$/i.test(name) ? [] : [`### ${name}`]),
      ...asMarkdown(part),
    ];
  });
}

const SECTION_KEY =
  /^(?:recipe)?(ingredients?|components|directions|instructions|steps|method|preparation|notes?|tips|comments)$/;

/** Ingredients, steps and notes that were written in the front matter. */
export function sectionsInFields(fields: Field[]): Section[] {
  return fields.flatMap(({ key, value, line }): Section | Section[] => {
    // In Chowdown, a dish may be made of other recipes.
    const name = SECTION_KEY.exec(key)?.[1]?.replace('components', 'ingredients');
    // "preparation: 10 min" and "comments: true" are no sections.
    if (!name || (/^(?:preparation|comments)$/.test(name) && !Array.isArray(value))) return [];
    const opener = readLine(`## ${name.charAt(0).toUpperCase()}${name.slice(1)}`, line);
    const isOneLine = name.startsWith('ingredient') && typeof value === 'string' && !value.includes('\n');
    const lines = asMarkdown(isOneLine ? value.split(BETWEEN_INGREDIENTS) : value).map((raw, index) =>
      readLine(raw, line + 1 + index),
    );
    return { role: readHeading(opener)?.role ?? 'other', opener, lines };
  });
}
