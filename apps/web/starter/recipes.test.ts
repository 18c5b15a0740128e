import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseRecipe, recipeKeywords, summariseRecipe } from '@site/recipes/core';
import { describe, expect, it } from 'vitest';

const FOLDER = join(import.meta.dirname, '../content/recipes');

// A recipe that the owner pastes in need not meet this standard: it applies to those with full front matter.
const recipes = readdirSync(FOLDER)
  .filter((name) => name.endsWith('.md'))
  .map((name) => ({ name, text: readFileSync(join(FOLDER, name), 'utf8') }))
  .filter(({ text }) => [/^description:/m, /^diet:/m, /^allergens:/m].every((field) => field.test(text)))
  .map((file) => ({ ...file, recipe: parseRecipe(file.text) }));

const stem = (word: string) => word.toLowerCase().replace(/(?<=[oi]|[cs]h)es$|s$/, '');
const stems = (text: string) => (text.match(/\p{L}+/gu) ?? []).map(stem);

/** Words that end a food's name without naming it: bay leaves, garam masala, soy sauce. */
const FORMS = new Set(
  stems(
    'leaves seeds powder paste sauce flakes sprigs stick pods extract masala chips in brine baking purée curry red vegan nuts',
  ),
);
const DESCRIPTIONS = new Set(
  stems('large small fresh dried ground hot cold thick finely chopped plain green red in or'),
);
const KINDS: Record<string, string> = {
  peppercorn: 'pepper',
  penne: 'pasta',
  rigatoni: 'pasta',
  spaghetti: 'pasta',
  tagliatelle: 'pasta',
};
/** Makers often add these, so a cautious recipe may list them. */
const MAY_CONTAIN: Record<string, RegExp> = {
  mustard: /mayonnaise/,
  soya: /chocolate|sausage/,
  gluten: /sausage/,
};
const keyWord = (food: string) => stems(food).findLast((word) => !FORMS.has(word)) ?? food;
const everyFood = new Set(recipes.flatMap(({ recipe }) => recipeKeywords(recipe).foods.map(keyWord)));

it('has recipes to check', () => {
  expect(recipes.length).toBeGreaterThan(0);
});

describe.each(recipes)('$name', ({ text, recipe }) => {
  it('has no ambiguous amount, and no ingredient that contradicts its diet or allergens', () => {
    expect(recipe.warnings).toEqual([]);
  });

  it('lists no allergen, and withholds no diet, that its ingredients do not bear out', () => {
    const strictest = text.replace(/^diet:.*/m, 'diet: vegan').replace(/^allergens:.*/m, 'allergens: []');
    const objections = parseRecipe(strictest)
      .warnings.map(({ message }) => message)
      .join('\n');
    expect(
      recipe.allergens!.filter(
        (allergen) => !objections.includes(`contains ${allergen},`) && !MAY_CONTAIN[allergen]?.test(text),
      ),
    ).toEqual([]);
    expect(recipe.diet).toBe(objections.includes('not usually vegan') ? 'vegetarian' : 'vegan');
  });

  it('has a course', () => {
    expect(summariseRecipe(recipe, '').courses).toBeDefined();
  });

  it('uses every ingredient in the method', () => {
    const method = stems(recipe.steps.join(' '));
    const isNamed = (food: string) =>
      [...stems(food).filter((word) => !DESCRIPTIONS.has(word)), KINDS[keyWord(food)]].some((word) =>
        method.includes(word!),
      );
    expect(recipeKeywords(recipe).foods.filter((food) => !isNamed(food))).toEqual([]);
  });

  it('calls for no food that is not listed', () => {
    const listed = stems(recipe.groups.flatMap(({ ingredients }) => ingredients).join(' ')).flatMap(
      (word) => [word, KINDS[word]],
    );
    // "Until like breadcrumbs" and "the size of an egg" call for nothing.
    const method = recipe.steps
      .join(' ')
      .replace(/\b(?:like|size of|as fine as|to a|into) [^,.]*|\w+-sized/g, '');
    expect(stems(method).filter((word) => everyFood.has(word) && !listed.includes(word))).toEqual([]);
  });
});
