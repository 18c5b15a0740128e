import type { Problem } from '@site/primitives/core';
import { findDurations, formatMinutes } from '../durations';
import { ALLERGENS, DIETS, TIME_KINDS, type Allergen, type Recipe } from '../recipe';
import { asList, asText, type Field } from './frontMatter';

const KEYS = {
  title: /^(?:title|name|recipename)$/,
  description: /^(?:description|summary|subtitle|excerpt)$/,
  serves: /^(?:serves|servings?|servingsize|portions?|feeds|people|numberofservings)$/,
  makes: /^(?:makes|yields?|recipeyield)$/,
  prep: /^(?:prep|preparation|active|handson)(?:time)?(?:min|mins|minutes)?$/,
  cook: /^(?:cook|cooking|bake|baking)(?:time)?(?:min|mins|minutes)?$/,
  rest: /^(?:rest|resting|wait|waiting|chill|chilling|inactive|additional)(?:time)?$/,
  total: /^(?:total|totaltime|time|readyin|takes|duration)(?:min|mins|minutes)?$/,
  diet: /^(?:diet|diets|dietary)$/,
  allergens: /^(?:allergens?|allergies)$/,
  tags: /^(?:tags?|keywords|categor(?:y|ies)|cuisine|course)$/,
  author: /^authors?$/,
  source: /^(?:source|sourceurl|url|link|originalurl)$/,
  image: /^(?:images?|photo|picture|thumbnail|cover)$/,
};
export type FactName = keyof typeof KEYS;

export function factNamed(key: string): FactName | undefined {
  return (Object.keys(KEYS) as FactName[]).find((name) => KEYS[name].test(key));
}

/** The first field of a kind that says anything. */
export function findField(fields: Field[], name: FactName): Field | undefined {
  return fields.find(({ key, value }) => KEYS[name].test(key) && (Array.isArray(value) || asText(value)));
}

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

function readAllergens(field: Field, warnings: Problem[]): Allergen[] | undefined {
  const words = asList(field.value)
    .map((word) => word.toLowerCase())
    .filter((word) => word !== 'none');
  const meanings = words.map((word) =>
    ALLERGENS.filter((name) => name === word || OTHER_NAMES[name]?.test(word)),
  );
  const unknown = words.find((_, index) => meanings[index]?.length === 0);
  if (!unknown) return ALLERGENS.filter((name) => meanings.flat().includes(name));
  // A misspelt allergen must not let the recipe pass as free of it.
  const message = `"${unknown}" is not a known allergen, so this recipe's allergens count as unknown. Use: ${ALLERGENS.join(', ')}.`;
  warnings.push({ line: field.line, message, severity: 'warning' });
  return undefined;
}

const OVERNIGHT_MINUTES = 8 * 60;

function readTime(written: string): { text: string; minutes?: number } {
  const isForMachines = /^\d+$|^P[\dDT]+[\dHMS]+$/.test(written);
  const spelled = written
    .replace(/^\d+(?:\s?-\s?\d+)?$/, '$& minutes')
    .replace(/^(\d+):(\d\d)$/, '$1 hours $2 minutes')
    .replace(/^P.*/, (iso) =>
      isForMachines
        ? iso
            .replace(/[PT]/g, '')
            .replace(/[DHMS]/g, '$& ')
            .replace('D', ' days')
            .replace('S', ' sec')
        : iso,
    )
    .replace(/(?<=\dh)(?=\d+ ?m)/i, ' ');
  const durations = findDurations(spelled);
  const isOvernight = /overnight/i.test(written);
  if (durations.length === 0 && !isOvernight)
    return { text: written, ...(/^none$/i.test(written) && { minutes: 0 }) };
  const sum = durations.reduce((total, { longestSeconds }) => total + longestSeconds / 60, 0);
  const minutes = Math.round(isOvernight && sum < OVERNIGHT_MINUTES ? sum + OVERNIGHT_MINUTES : sum);
  return { text: isForMachines ? formatMinutes(minutes) : written, minutes };
}

type Facts = Pick<
  Recipe,
  'description' | 'serves' | 'makes' | 'times' | 'diet' | 'allergens' | 'tags' | 'author'
>;

/** Reads the fields that it knows, under their many names, and passes over the rest. */
export function readFacts(fields: Field[], warnings: Problem[]): Facts {
  const text = (name: FactName): string | undefined => asText(findField(fields, name)?.value) || undefined;
  const words = (name: FactName): string[] =>
    fields.filter(({ key }) => KEYS[name].test(key)).flatMap(({ value }) => asList(value));

  const yieldText = text('makes')?.replace(/^makes:? /i, '');
  const isForPeople =
    !text('serves') &&
    /^serves |^[^a-z]+(?:to [^a-z]+)?(?:servings?|people|portions?)$/i.test(yieldText ?? '');
  const serves = (isForPeople ? yieldText : text('serves'))
    ?.replace(/^serves:? | (?:servings?|people|persons?|portions?)$/gi, '')
    .replace(/^(\d+)\/(\d+)$/, '$1 or $2');

  const labels = [...words('diet'), ...words('tags')];
  const diet = DIETS.find((name) => labels.some((label) => label.toLowerCase() === name));
  const allergens = findField(fields, 'allergens');
  const times = TIME_KINDS.flatMap((kind) => {
    const written = text(kind);
    return written ? [[kind, readTime(written)] as const] : [];
  });

  return {
    description: text('description'),
    serves,
    makes: isForPeople ? undefined : yieldText,
    times: Object.fromEntries(times),
    diet,
    allergens: allergens && readAllergens(allergens, warnings),
    tags: [...new Set(labels)].filter((label) => label.toLowerCase() !== diet),
    author: text('author'),
  };
}
