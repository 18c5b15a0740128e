import { foldText } from '@site/primitives/core';
import { checkTags } from '../foods/checkTags';
import type { ParsedRecipe } from '../recipe';
import { allergensInProse } from './allergens';
import { firstHeading, otherSections, toBody } from './body';
import { factsInProse, factsInText, takeFacts } from './factLines';
import { findField, picturesInFields, readFacts, repeatedFields } from './facts';
import { findSections } from './findSections';
import { asText, withoutLinks } from './frontMatter';
import { readGroups } from './ingredients';
import { hasContent, readLines } from './lines';
import { createMarkdownReader, isLinkDefinition, type ResolveLink } from './markdown';
import { doubtfulAmounts, missingParts } from './problems';
import { RecipeError } from './recipeError';
import { takeTagsAndYields } from './recipeMd';
import { readSource } from './source';
import { readSteps } from './steps';
import { groupsFromMarks, linkSteps, withFixedLines } from './stepUses';
import { findTitleLine } from './title';
import { whyNoRecipe } from './whyNoRecipe';

export interface ParseOptions {
  /** For a file with no title of its own: its name, in words. @default 'Untitled recipe' */
  fallbackTitle?: string;
  /** The address for a link that is not to the web. @default such links become plain text */
  resolveLink?: ResolveLink;
  /** Puts comments and secret callouts in a last section, marked as private. @default false */
  showsPrivate?: boolean;
}

/**
 * Reads a recipe in Markdown, with or without front matter, in any common encoding.
 * Throws a `RecipeError` when the text is no recipe, or is too large.
 */
export function parseRecipe(input: string | Uint8Array, options: ParseOptions = {}): ParsedRecipe {
  const { fallbackTitle = 'Untitled recipe', resolveLink = () => undefined } = options;
  const { fields, lines, hidden, doubts, warnings } = readSource(input);
  const reader = createMarkdownReader(lines, resolveLink);
  reader.pictures.push(...picturesInFields(fields));

  const titleLine = findTitleLine(lines, fallbackTitle);
  const heading = titleLine && reader.inline(titleLine.text, titleLine.number).text;
  const title = withoutLinks(asText(findField(fields, 'title')?.value)) || heading || fallbackTitle;
  const repeatsTitle = foldText(heading ?? '') === foldText(title);
  const labelled = takeTagsAndYields(
    lines.filter((line) => !(line === titleLine && repeatsTitle) && !isLinkDefinition(line)),
  );
  const stated = takeFacts(labelled.rest, [...fields, ...labelled.fields]);

  const sections = findSections(stated.rest, fields);
  const opening = sections[0]?.lines ?? [];
  const introduction = reader.blocks(opening);
  const listed = sections.flatMap((section) =>
    section.role === 'ingredients' ? readGroups(section.lines, firstHeading(section), reader) : [],
  );
  const method = sections.flatMap((section) =>
    section.role === 'method' ? readSteps(section.lines, firstHeading(section), reader) : [],
  );
  const groups = listed.length > 0 ? listed : groupsFromMarks(method);
  const steps = linkSteps(groups, method, warnings);
  const errors = whyNoRecipe({ names: [title, fallbackTitle], lines, sections, groups, steps });
  if (errors.length > 0) throw new RecipeError([...errors, ...doubts]);

  const inHeadings = sections.flatMap(
    ({ remark = '', opener }) => factsInText(remark, opener?.number ?? 1) ?? [],
  );
  const closing =
    sections
      .findLast(({ role }) => role === 'method')
      ?.lines.filter(hasContent)
      .slice(-1) ?? [];
  const facts = readFacts(
    [
      ...fields,
      ...labelled.fields,
      ...stated.fields,
      ...inHeadings,
      ...factsInProse([...opening, ...closing]),
    ],
    allergensInProse(stated.rest),
    warnings,
  );
  const source = findField(fields, 'source');
  warnings.push(
    ...doubts,
    ...repeatedFields(fields),
    ...missingParts(sections, groups, steps),
    ...doubtfulAmounts(groups),
    ...checkTags(
      facts,
      groups.flatMap(({ ingredients }) => ingredients),
    ),
  );
  const secrets = hidden.flatMap(({ text, line }) =>
    options.showsPrivate ? readLines(`${text}\n`, line) : [],
  );
  return {
    title,
    ...facts,
    source: source && reader.inline(asText(source.value), source.line),
    introduction,
    ...toBody(withFixedLines(groups, steps), steps),
    sections: [
      ...otherSections(sections, steps.length > 0, reader),
      ...(secrets.length > 0 ? [{ heading: 'Private: not published', blocks: reader.blocks(secrets) }] : []),
    ],
    pictures: reader.pictures,
    warnings,
  };
}
