import type { Problem } from '@site/primitives/core';
import { ALLERGENS, type Allergen } from '../recipe';
import { asList, type Field } from './frontMatter';
import { bareText, type Line } from './lines';

const OTHER_NAMES: Partial<Record<Allergen, RegExp>> = {
  crustaceans: /^(?:crustacean|shellfish)$/,
  molluscs: /^(?:mollus[ck]s?|shellfish)$/,
  egg: /^eggs$/,
  gluten: /^(?:wheat|barley|rye|oats)$/,
  milk: /^(?:dairy|lactose)$/,
  nuts: /^(?:tree[ -]?)?nuts?$/,
  peanuts: /^(?:peanut|groundnuts?)$/,
  sesame: /^sesame seeds$/,
  soya: /^soy(?:a? ?beans?)?$/,
  sulphites: /^sul(?:ph|f)(?:ites?|ur dioxide)$/,
};

const meaningsOf = (word: string): Allergen[] =>
  ALLERGENS.filter((name) => name === word.toLowerCase() || OTHER_NAMES[name]?.test(word.toLowerCase()));

export function unknownAllergen({ value }: Field): string | undefined {
  return asList(value).find((word) => !/^none$/i.test(word) && meaningsOf(word).length === 0);
}

/** The allergens that the text names in a line about them, or in the list or section that such a line opens. */
export function allergensInProse(lines: Line[]): Allergen[] {
  let opener: Line | undefined;
  return lines.flatMap((line) => {
    const words = bareText(line.text);
    const isAbout = /\ballerg(?:ens?|y|ies)\b|^(?:may )?contains?\b/i.test(words);
    const isUnderOpener =
      line.kind !== 'heading' && (opener?.kind === 'heading' || line.kind !== 'text' || !/\s/.test(words));
    if (isAbout) opener = words.split(' ').length < 4 ? line : undefined;
    else if (!isUnderOpener || /ingredients|method/i.test(words)) opener = undefined;
    const named = words.replace(/\b(?:no|without|free from) \p{L}+|\p{L}+[- ]free\b/giu, '');
    return isAbout || opener ? (named.match(/\p{L}+/gu) ?? []).flatMap(meaningsOf) : [];
  });
}

/** All that any field names. Those in `mentioned` are added, but cannot alone say that the rest are absent. */
export function readAllergens(
  fields: Field[],
  mentioned: Allergen[],
  warnings: Problem[],
): Allergen[] | undefined {
  const doubts = fields.flatMap((field): Problem | [] => {
    const unknown = unknownAllergen(field)?.toLowerCase();
    const message = `"${unknown}" is not a known allergen, so this recipe's allergens count as unknown. Use: ${ALLERGENS.join(', ')}.`;
    return unknown ? { line: field.line, message, severity: 'warning' } : [];
  });
  warnings.push(...doubts);
  // A misspelt allergen must not let the recipe pass as free of it.
  if (fields.length === 0 || doubts.length > 0) return undefined;
  const named = [...fields.flatMap(({ value }) => asList(value).flatMap(meaningsOf)), ...mentioned];
  return ALLERGENS.filter((name) => named.includes(name));
}
