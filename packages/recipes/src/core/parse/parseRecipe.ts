import { decodeText, foldText, type Problem } from '@site/primitives/core';
import { readAmounts } from '../amounts/readAmounts';
import { checkTags } from '../foods/checkTags';
import type { ParsedRecipe, Recipe } from '../recipe';
import { factsInText, servingsInProse, takeFacts } from './factLines';
import { findField, readFacts } from './facts';
import { asMarkdown, asText, readFrontMatter, type Field } from './frontMatter';
import { readHeading, splitRunIn } from './headings';
import { readGroups, type ReadGroup } from './ingredients';
import { hasContent, readLine, readLines, type Line } from './lines';
import { createMarkdownReader, isLinkDefinition, type MarkdownReader, type ResolveLink } from './markdown';
import { RecipeError } from './recipeError';
import { splitSections, type Section } from './sections';
import { readSteps, type ReadStep } from './steps';
import { splitAtRules, splitOffNumberedSteps } from './unheaded';

export interface ParseOptions {
  /** For a file with no title of its own. @default 'Untitled recipe' */
  fallbackTitle?: string;
  /** The address for a link that is not to the web. @default such links become plain text */
  resolveLink?: ResolveLink;
}

const MOST_BYTES = 1_000_000;

function decode(input: string | Uint8Array): string {
  const size = typeof input === 'string' ? new TextEncoder().encode(input).length : input.length;
  if (size <= MOST_BYTES) return decodeText(input);
  const message =
    'This file is over 1 MB, which is too large for a recipe. Keep pictures in files of their own.';
  throw new RecipeError([{ line: 1, message }]);
}

/** The first heading, or else a short opening line, provided that it comes before the recipe proper. */
function findTitleLine(lines: Line[]): Line | undefined {
  const end = lines.findIndex((line) => readHeading(line)?.isExact);
  const opening = (end < 0 ? lines : lines.slice(0, end)).filter(hasContent);
  const first = opening.find(({ text }) => !/^\[?!\[|^<img/.test(text));
  const isShort = first?.kind === 'text' && first.text.length <= 80 && !/[.:]$|: /.test(first.text);
  const plain = isShort && !factsInText(first.text, first.number) ? first : undefined;
  return opening.find(({ level }) => level === 1) ?? opening.find(({ kind }) => kind === 'heading') ?? plain;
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

function findSections(lines: Line[], fields: Field[]): Section[] {
  const written = splitSections(lines);
  const has = (sections: Section[], role: Section['role']): boolean =>
    sections.some((section) => section.role === role);
  // Beside a list in the text, "ingredients" in the front matter is only a set of tags.
  const sections = [
    ...written,
    ...sectionsInFields(fields).filter(({ role }) => role === 'other' || !has(written, role)),
  ];
  if (has(sections, 'method')) return sections;
  return has(sections, 'ingredients')
    ? sections.flatMap(splitOffNumberedSteps)
    : (splitAtRules(lines) ?? sections);
}

function missingParts(
  sections: Section[],
  groups: ReadGroup[],
  steps: ReadStep[],
  lastLine: number,
): Problem[] {
  const lineOf = (role: Section['role']): number | undefined =>
    sections.find((section) => section.role === role)?.opener?.number;
  const problems: Problem[] = [];
  if (!groups.some(({ ingredients }) => ingredients.length > 0)) {
    const message = 'This recipe has no ingredients. List them under a heading "Ingredients".';
    problems.push({ line: lineOf('ingredients') ?? 1, message });
  }
  if (steps.length === 0) {
    const message =
      'This recipe has no method. Write its steps under a heading "Method", "Directions", "Steps" or "Instructions".';
    problems.push({ line: lineOf('method') ?? lastLine, message });
  }
  return problems;
}

function doubtfulAmounts(groups: ReadGroup[]): Problem[] {
  return groups.flatMap(({ ingredients }) =>
    ingredients.flatMap(({ text, line }): Problem[] => {
      const { doubtful } = readAmounts(text);
      const message = `The amount "${doubtful}" is ambiguous, so "${text}" will not be scaled. Start the line with one clear number, such as "1½" or "1500g".`;
      return doubtful ? [{ line, message, severity: 'warning' }] : [];
    }),
  );
}

function toBody(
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

function otherSections(sections: Section[], reader: MarkdownReader): Recipe['sections'] {
  return sections.flatMap(({ role, opener, lines }) => {
    if (role !== 'other' || !opener) return [];
    const heading = reader.inline(opener.text, opener.number).text.replace(/\s?:$/, '');
    const blocks = reader.blocks(lines);
    // A heading with nothing under it may be a remark in itself, such as "Enjoy!".
    return blocks.length > 0 || !readHeading(opener)?.role ? [{ heading, blocks }] : [];
  });
}

/**
 * Reads a recipe in Markdown, with or without front matter, in any common encoding.
 * Throws a `RecipeError` when it has no ingredients or no method, or is over 1 MB.
 */
export function parseRecipe(input: string | Uint8Array, options: ParseOptions = {}): ParsedRecipe {
  const { fallbackTitle = 'Untitled recipe', resolveLink = () => undefined } = options;
  const { fields, body, bodyLine, warnings } = readFrontMatter(decode(input));
  const allLines = readLines(body, bodyLine).flatMap(splitRunIn);
  const reader = createMarkdownReader(allLines, resolveLink);

  const image = findField(fields, 'image');
  if (image) reader.pictures.push({ src: asText([image.value].flat()[0]), line: image.line });

  const titleLine = findTitleLine(allLines);
  const heading = titleLine && reader.inline(titleLine.text, titleLine.number).text;
  const title = asText(findField(fields, 'title')?.value) || heading || fallbackTitle;
  const repeatsTitle = foldText(heading ?? '') === foldText(title);
  const stated = takeFacts(
    allLines.filter((line) => !(line === titleLine && repeatsTitle) && !isLinkDefinition(line)),
    fields,
  );

  const sections = findSections(stated.rest, fields);
  const inHeadings = sections.map(({ remark, opener }) => factsInText(remark ?? '', opener?.number ?? 1));
  const read = <T>(
    role: Section['role'],
    readSection: (lines: Line[], heading: string | undefined, reader: MarkdownReader) => T[],
  ): T[] =>
    sections.flatMap((section, index) => {
      const remark = inHeadings[index]
        ? undefined
        : section.remark?.replace(/^./, (letter) => letter.toUpperCase());
      return section.role === role ? readSection(section.lines, remark, reader) : [];
    });

  const opening = sections[0]?.lines ?? [];
  const introduction = reader.blocks(opening);
  const groups = read('ingredients', readGroups);
  const steps = read('method', readSteps);
  const errors = missingParts(sections, groups, steps, allLines.findLast(hasContent)?.number ?? 1);
  if (errors.length > 0) throw new RecipeError(errors);

  const facts = readFacts(
    [...fields, ...stated.fields, ...inHeadings.flatMap((found) => found ?? []), ...servingsInProse(opening)],
    warnings,
  );
  const source = findField(fields, 'source');
  warnings.push(
    ...doubtfulAmounts(groups),
    ...checkTags(
      facts,
      groups.flatMap(({ ingredients }) => ingredients),
    ),
  );
  return {
    title,
    ...facts,
    source: source && reader.inline(asText(source.value), source.line),
    introduction,
    ...toBody(groups, steps),
    sections: otherSections(sections, reader),
    pictures: reader.pictures,
    warnings,
  };
}
