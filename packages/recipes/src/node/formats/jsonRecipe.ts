import type { Problem } from '@site/primitives/core';
import { PICTURE_EXTENSIONS } from '@site/primitives/node';
import type { ParsedRecipe } from '../../core/recipe';
import { assembleRecipe, bulleted, creditTo, isOnWeb, paragraph } from './assemble';
import { readJsonGroups, readJsonSteps } from './jsonBody';
import { isJson, linesOf, listOf, pick, textOf, type Json } from './jsonValues';

/** Anything longer is an introduction. */
const LONGEST_DESCRIPTION = 220;
const FOR_PEOPLE =
  /^(?:serves:? ?|(?:ingredients )?for )?([\d\s–-]+(?:(?:to|or) \d+)?) ?(?:(?:serving|portion|person|people)[a-z()]*)?\.?$/i;

/** Sites give `["12", "12 buns"]`, where the words say what the number counts. */
function readYield(data: Json): { serves?: string; makes?: string } {
  const count = Number(pick(data, 'recipeyieldquantity')) || '';
  const given = listOf(pick(data, 'recipeyield', 'yield', 'servings'))
    .map((each) => `${count} ${textOf(each)} ${textOf(pick(each, 'unittext'))}`.trim())
    .filter((text) => !/^(?:0*|n\/a|none|null)$/i.test(text));
  const worded = given.filter((text) => !/^\d+$/.test(text));
  const telling = worded.length > 0 ? worded : given;
  const servings = Number(pick(data, 'recipeservings'));
  return {
    serves:
      servings > 0
        ? String(servings)
        : telling.map((text) => FOR_PEOPLE.exec(text)?.[1]?.trim()).find(Boolean),
    makes: telling.find((text) => !FOR_PEOPLE.test(text)),
  };
}

/** Apps write a time that was never filled in as nought. */
function readTime(value: unknown): string {
  const text = textOf(pick(value, 'maxvalue', 'minvalue') ?? value);
  return /^(?:P[\dA-Z.]*|[0: ]+(?:min\w*)?|none)$/i.test(text) && !/[1-9]/.test(text) ? '' : text;
}

function readNutrition(data: Json): unknown {
  const given = pick(data, 'nutrition', 'nutritionalinfo');
  if (!isJson(given)) return linesOf(given).join('\n');
  // Mealie keeps bare numbers, in units that it fixes.
  const unitOf = (name: string): string =>
    !data.slug || !/content$/i.test(name) ? '' : /sodium|cholesterol/i.test(name) ? ' mg' : ' g';
  return Object.fromEntries(
    Object.entries(given).map(([name, value]) => [
      textOf(name),
      textOf(value).replace(/^[\d.]+$/, `$&${unitOf(name)}`),
    ]),
  );
}

/** The addresses and paths that a recipe gives for its picture, the best first. */
export function picturesOf(data: Json): string[] {
  return listOf(pick(data, 'image', 'imageurl', 'thumbnailurl'))
    .map((image) => textOf(isJson(image) ? pick(image, 'url', 'contenturl', 'id') : image))
    .filter(
      (src) => src.includes('/') || PICTURE_EXTENSIONS.includes(src.replace(/^.*\./, '').toLowerCase()),
    );
}

interface JsonOptions {
  fallbackTitle: string;
  /** The file's text, so that a warning can name its line. */
  text?: string;
  /** The page that it was fetched from. */
  address?: string;
}

/** Reads a recipe in the terms of schema.org, Mealie or Paprika. Throws a `RecipeError` if it is empty. */
export function readJsonRecipe(data: Json, { fallbackTitle, text = '', address }: JsonOptions): ParsedRecipe {
  const warnings: Problem[] = [];
  const lines = (...keys: string[]): string[] => linesOf(pick(data, ...keys), warnings);
  const description = lines('description');
  const isBrief = description.length === 1 && description.join().length <= LONGEST_DESCRIPTION;
  const diets = listOf(pick(data, 'suitablefordiet', 'diet')).map((diet) =>
    textOf(pick(diet, 'name', 'id') ?? diet)
      .replace(/^.*[/:]|Diet$/g, '')
      .replace(/(?<=[a-z])(?=[A-Z])/g, '-')
      .toLowerCase(),
  );
  const allergens = data.allergens;

  const values = {
    title: lines('name', 'title', 'headline').join(' '),
    description: isBrief ? description.join() : '',
    ...readYield(data),
    prep: readTime(pick(data, 'preptime')),
    cook: readTime(pick(data, 'cooktime', 'performtime')),
    total: readTime(pick(data, 'totaltime')),
    // What is vegan is vegetarian too, and sites say both.
    diet: diets.filter((diet) => diet !== 'vegetarian' || !diets.includes('vegan')).join(),
    ...(Array.isArray(allergens) && { allergens: linesOf(allergens) }),
    tags: ['recipecategory', 'categories', 'recipecuisine', 'keywords', 'tags'].flatMap((key) => lines(key)),
    author: lines('author').join(', '),
    image: picturesOf(data).find((src) => !/^(?:[a-z]+:|\/\/)/i.test(src)),
    nutrition: readNutrition(data),
  };
  const fields = Object.entries(values).map(([key, value]) => ({ key, value, line: 1 }));

  const page = ['orgurl', 'sourceurl', 'url', 'isbasedon', 'mainentityofpage']
    .flatMap((key) => listOf(pick(data, key)))
    .map((each) => textOf(pick(each, 'url', 'id') ?? each))
    .find(isOnWeb);
  const notes = listOf(pick(data, 'notes', 'recipenotes')).flatMap((note) =>
    [textOf(pick(note, 'title'), warnings), linesOf(note, warnings).join('\n')]
      .filter(Boolean)
      .join(': ')
      .split('\n')
      .filter(Boolean),
  );
  const tools = lines('tool', 'tools');
  const lineOf = (words: string): number =>
    text.slice(0, Math.max(0, text.indexOf(words))).split('\n').length;

  return assembleRecipe(
    {
      fields,
      source: creditTo(lines('source').join(' '), address ?? page ?? ''),
      introduction: isBrief ? [] : description.map(paragraph),
      groups: readJsonGroups(pick(data, 'recipeingredient', 'ingredients'), warnings, lineOf),
      steps: readJsonSteps(pick(data, 'recipeinstructions', 'directions', 'instructions'), warnings),
      sections: [
        { heading: 'Equipment', blocks: tools.length > 0 ? [bulleted(tools)] : [] },
        { heading: 'Notes', blocks: notes.map(paragraph) },
      ].filter(({ blocks }) => blocks.length > 0),
      warnings,
    },
    fallbackTitle,
  );
}
