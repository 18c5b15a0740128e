import { decodeText, foldText } from '@site/primitives/core';
import { checkTags } from '../foods/checkTags';
import type { ParsedRecipe } from '../recipe';
import { firstHeading, otherSections, toBody } from './body';
import { factsInProse, factsInText, takeFacts } from './factLines';
import { findField, readFacts } from './facts';
import { findSections } from './findSections';
import type { ResolveLink } from './flattenTokens';
import { asText, readFrontMatter } from './frontMatter';
import { splitRunIn } from './headings';
import { readGroups } from './ingredients';
import { hasContent, readLines } from './lines';
import { createMarkdownReader, isLinkDefinition } from './markdown';
import { doubtfulAmounts, missingParts } from './problems';
import { RecipeError } from './recipeError';
import { readSteps } from './steps';
import { findTitleLine } from './title';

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
  const opening = sections[0]?.lines ?? [];
  const introduction = reader.blocks(opening);
  const groups = sections.flatMap((section) =>
    section.role === 'ingredients' ? readGroups(section.lines, firstHeading(section), reader) : [],
  );
  const steps = sections.flatMap((section) =>
    section.role === 'method' ? readSteps(section.lines, firstHeading(section), reader) : [],
  );
  const errors = missingParts(sections, groups, steps, allLines.findLast(hasContent)?.number ?? 1);
  if (errors.length > 0) throw new RecipeError(errors);

  const inHeadings = sections.flatMap(
    ({ remark = '', opener }) => factsInText(remark, opener?.number ?? 1) ?? [],
  );
  const closing =
    sections
      .findLast(({ role }) => role === 'method')
      ?.lines.filter(hasContent)
      .slice(-1) ?? [];
  const facts = readFacts(
    [...fields, ...stated.fields, ...inHeadings, ...factsInProse([...opening, ...closing])],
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
