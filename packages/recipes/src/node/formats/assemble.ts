import type { Problem } from '@site/primitives/core';
import { privacyOfField } from '@site/primitives/node';
import { checkTags } from '../../core/foods/checkTags';
import { allergensInProse } from '../../core/parse/allergens';
import { toBody } from '../../core/parse/body';
import { findField, picturesInFields, readFacts } from '../../core/parse/facts';
import { asList, asText, withoutLinks, type Field } from '../../core/parse/frontMatter';
import type { ReadGroup } from '../../core/parse/ingredients';
import { readLines } from '../../core/parse/lines';
import { doubtfulAmounts } from '../../core/parse/problems';
import { RecipeError } from '../../core/parse/recipeError';
import type { ReadStep } from '../../core/parse/steps';
import type { ParsedRecipe, Recipe } from '../../core/recipe';
import { plainText, type Block, type RichText } from '../../core/richText';

/** What a format that needs no guessing gives of a recipe. */
interface Parts extends Pick<Recipe, 'introduction' | 'sections' | 'source'> {
  fields: Field[];
  groups: ReadGroup[];
  steps: ReadStep[];
  warnings: Problem[];
}

export const paragraph = (text: string): Block => ({ type: 'paragraph', content: { text } });

export const bulleted = (items: string[]): Block => ({
  type: 'list',
  items: items.map((item) => [paragraph(item)]),
});

export const isOnWeb = (address: string): boolean => /^https?:\/\/\S+$/i.test(address);

/** Where a recipe came from, linked if that is on the web. */
export function creditTo(name: string, address: string): RichText | undefined {
  const text = name || address;
  const href = [address, name].find(isOnWeb);
  return text
    ? { text, ...(href && { marks: [{ kind: 'link', href, start: 0, end: text.length }] }) }
    : undefined;
}

/** Why a recipe is kept from visitors. Where that may not be what its writer meant, `doubt` names the cause. */
export interface Privacy {
  line: number;
  doubt?: string;
}

/** The marks that keep a Markdown file private mean the same in every format. */
export function privacyOf(fields: Field[]): Privacy | undefined {
  const withVerdict = (verdict: ReturnType<typeof privacyOfField>): Field | undefined =>
    fields.find(({ key, value }) => privacyOfField(key, value) === verdict);
  const flag = withVerdict('private');
  if (flag || withVerdict('public')) return flag && { line: flag.line };
  const isPrivateTag = (tag: string): boolean => /^#?(?:private|[gd]m[-_]?only)$/i.test(tag);
  const unsure =
    withVerdict('doubtful') ??
    fields.find(({ key, value }) => /^(?:tags?|keywords)$/.test(key) && asList(value).some(isPrivateTag));
  return unsure && { line: unsure.line, doubt: `its "${unsure.key}" field` };
}

/** Reads the facts and checks the ingredients, as is done for Markdown. */
export function assembleRecipe(parts: Parts, fallbackTitle: string): ParsedRecipe {
  const { fields, groups, steps, introduction, sections, source, warnings } = parts;
  const listed = groups.flatMap(({ ingredients }) => ingredients);
  if (listed.length + steps.length === 0)
    throw new RecipeError([
      { line: 1, message: 'This has no ingredients and no method, so it is left out.' },
    ]);
  const message = 'This recipe lists no ingredients, so it cannot be scaled or shopped for.';
  if (listed.length === 0) warnings.push({ line: 1, message, severity: 'warning' });

  const prose = [
    ...introduction,
    ...steps.flatMap(({ notes }) => notes),
    ...sections.flatMap(({ blocks }) => blocks),
  ];
  const mentioned = allergensInProse(readLines(prose.map((block) => plainText([block])).join('\n'), 1));
  const facts = readFacts(fields, mentioned, warnings);
  return {
    title: withoutLinks(asText(findField(fields, 'title')?.value)) || fallbackTitle,
    ...facts,
    source,
    introduction,
    ...toBody(groups, steps),
    sections,
    pictures: picturesInFields(fields),
    warnings: [...warnings, ...doubtfulAmounts(groups), ...checkTags(facts, listed)],
  };
}
