import { groupBy, type Problem } from '@site/primitives/core';
import { findDurations, formatMinutes } from '../durations';
import { DIETS, TIME_KINDS, type Allergen, type ParsedRecipe, type Recipe } from '../recipe';
import { readAllergens } from './allergens';
import { asList, asText, withoutLinks, type Field } from './frontMatter';
import { readNutrition } from './nutrition';
import { readIngredientMarks } from './ingredientMarks';

const KEYS = {
  title: /^(?:title|name|recipename)$/,
  description: /^(?:description|summary|subtitle|excerpt)$/,
  serves: /^(?:serves|servings?|servingsize|portions?|feeds|people|numberofservings)$/,
  makes: /^(?:makes|yields?|recipeyield)$/,
  prep: /^(?:prep|preparation|active|handson)(?:time)?(?:min|mins|minutes)?$/,
  cook: /^(?:cook|cooking|bake|baking)(?:time)?(?:min|mins|minutes)?$/,
  rest: /^(?:rest|resting|wait|waiting|chill|chilling|inactive|additional)(?:time)?$/,
  total: /^(?:total|totaltime|time|timerequired|readyin|takes|duration)(?:min|mins|minutes)?$/,
  diet: /^(?:diet|diets|dietary)$/,
  allergens: /^(?:allergens?|allergies)$/,
  tags: /^(?:tags?|keywords|categor(?:y|ies)|cuisines?|courses?|meal(?:type)?)$/,
  author: /^authors?$/,
  source: /^(?:source|sourceurl|url|link|originalurl)$/,
  image:
    /^(?:(?:featured?|cover|hero|header|banner)?(?:images?|img|photo|pictures?)|thumbnail|cover|banner)$/,
};
export type FactName = keyof typeof KEYS;

export function factNamed(key: string): FactName | undefined {
  return (Object.keys(KEYS) as FactName[]).find((name) => KEYS[name].test(key));
}

/** Facts that every line about them adds to. Of the others, the first is used. */
export function isListFact(name: FactName | undefined): boolean {
  return name === 'allergens' || name === 'diet' || name === 'tags';
}

/** The fields of a kind that say anything. */
function findFields(fields: Field[], name: FactName): Field[] {
  return fields.filter(({ key, value }) => KEYS[name].test(key) && (Array.isArray(value) || asText(value)));
}

export function findField(fields: Field[], name: FactName): Field | undefined {
  return findFields(fields, name)[0];
}

/** The pictures that fields name, however they are written. A banner is cut for a strip, so it comes last. */
export function picturesInFields(fields: Field[]): ParsedRecipe['pictures'] {
  return findFields(fields, 'image')
    .toSorted((a, b) => Number(a.key.startsWith('banner')) - Number(b.key.startsWith('banner')))
    .flatMap(({ value, line }) => {
      const [first]: unknown[] = [value].flat();
      const parts = Object.entries(typeof first === 'object' && first ? first : {});
      const written = asText(parts.find(([name]) => /^(?:image|src|path|url)$/.test(name))?.[1] ?? first);
      const [, wiki, markdown] = /^!?\[\[([^|#\]]*)|^!?\[[^\]]*\]\(<?([^<>]*)>?\)$/.exec(written) ?? [];
      const src = (wiki ?? markdown ?? written).replace(/\{\{.*?\}\}/g, '').trim();
      return /^(?:true|false|null|none|)$/i.test(src) ? [] : { src, line, isInField: true };
    });
}

/** Warns of each field that an earlier one of its name would hide. */
export function repeatedFields(fields: Field[]): Problem[] {
  const firsts = new Map<string, string>();
  return fields.flatMap(({ key, value, line }) => {
    const [name, text] = [factNamed(key), asText(value)];
    if (!name || !text || isListFact(name)) return [];
    const first = firsts.get(key) ?? text;
    firsts.set(key, first);
    const message = `"${key}" is given twice, so "${text}" is left out and "${first}" is used. Keep one.`;
    return first === text ? [] : { line, message, severity: 'warning' };
  });
}

const OVERNIGHT_MINUTES = 8 * 60;

function readTime(written: string): { text: string; minutes?: number } {
  const isForMachines = /^\d+$|^P[\dYMDT.]+[\dHMS.]+$/.test(written);
  const spelled = written
    .replace(/^\d+(?:\s?-\s?\d+)?$/, '$& minutes')
    .replace(/^(\d+):(\d\d)$/, '$1 hours $2 minutes')
    .replace(/^P.*/, (iso) =>
      isForMachines
        ? iso
            .replace(/^P(?:0+Y)?(?:0+M)?/, '')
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
  'description' | 'serves' | 'makes' | 'times' | 'diet' | 'allergens' | 'nutrition' | 'tags' | 'author'
>;

/** Reads the fields that it knows, under their many names, and passes over the rest. */
export function readFacts(fields: Field[], mentioned: Allergen[], warnings: Problem[]): Facts {
  const text = (name: FactName): string | undefined =>
    withoutLinks(asText(findField(fields, name)?.value)) || undefined;
  const words = (name: FactName): string[] =>
    fields.filter(({ key }) => KEYS[name].test(key)).flatMap(({ value }) => asList(value));

  const yieldText = text('makes')?.replace(/^makes:? /i, '');
  const isForPeople =
    !text('serves') &&
    /^serves |^[^a-z]+(?:to [^a-z]+)?(?:servings?|people|portions?)$/i.test(yieldText ?? '');
  const serves = (isForPeople ? yieldText : text('serves'))
    ?.replace(/^serves:? | (?:servings?|people|persons?|portions?)$/gi, '')
    .replace(/^(\d+)\/(\d+)$/, '$1 or $2');

  const labels = [...words('diet'), ...words('tags')].map((label) => label.replaceAll('_', ' '));
  const dietIn = (names: string[]): Recipe['diet'] =>
    DIETS.find((diet) => names.some((name) => name.toLowerCase().replace(/^.*\//, '') === diet));
  // Of two lines that disagree, the one that promises less is believed.
  const stated = findFields(fields, 'diet').map(({ value, line }) => ({ diet: dietIn(asList(value)), line }));
  const weaker =
    stated.some(({ diet }) => diet === 'vegan') && stated.find(({ diet }) => diet === 'vegetarian');
  const message = 'The diet is given as both vegan and vegetarian, so vegetarian is used. Keep one.';
  if (weaker) warnings.push({ line: weaker.line, message, severity: 'warning' });
  const diet = weaker ? weaker.diet : dietIn(labels);
  const times = TIME_KINDS.flatMap((kind) => {
    const written = text(kind);
    return written ? [[kind, readTime(written)] as const] : [];
  });

  const description = text('description');
  return {
    description: description && readIngredientMarks({ text: description }).text,
    serves,
    makes: isForPeople ? undefined : yieldText,
    times: Object.fromEntries(times),
    diet,
    allergens: readAllergens(findFields(fields, 'allergens'), mentioned, warnings),
    nutrition: readNutrition(fields),
    tags: [...groupBy(labels, (label) => [label.toLowerCase()]).values()]
      .flatMap((same) => same.slice(0, 1))
      .filter(
        (label) => label.toLowerCase() !== diet && !(weaker && dietIn([label])) && !/^recipes?$/i.test(label),
      ),
    author: text('author'),
  };
}
