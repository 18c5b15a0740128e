import type { Recipe as SchemaRecipe, WithContext } from 'schema-dts';
import { allIngredients, totalMinutes, type Diet, type Recipe } from '../recipe';
import { describeRecipe } from './describeRecipe';

const SCHEMA_DIETS = {
  vegan: ['https://schema.org/VeganDiet', 'https://schema.org/VegetarianDiet'],
  vegetarian: ['https://schema.org/VegetarianDiet'],
} as const satisfies Record<Diet, string[]>;

function isoDuration(minutes: number | undefined): string | undefined {
  if (minutes === undefined) return undefined;
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  return `PT${hours > 0 ? `${hours}H` : ''}${rest > 0 || hours === 0 ? `${rest}M` : ''}`;
}

type Step = { '@type': 'HowToStep'; text: string };
type Instruction = Step | { '@type': 'HowToSection'; name: string; itemListElement: Step[] };

function instructions({ steps, stepExtras }: Recipe): Instruction[] {
  const list: Instruction[] = [];
  steps.forEach((text, index) => {
    const name = stepExtras[index]?.heading;
    if (name) list.push({ '@type': 'HowToSection', name, itemListElement: [] });
    const last = list.at(-1);
    (last?.['@type'] === 'HowToSection' ? last.itemListElement : list).push({ '@type': 'HowToStep', text });
  });
  return list;
}

/** The recipe as schema.org data, which recipe apps and search engines import. */
export function recipeJsonLd(recipe: Recipe, addresses: { url: string; image?: string }): object {
  const { title, serves, makes, times, diet, tags, author } = recipe;
  return {
    '@context': 'https://schema.org',
    '@type': 'Recipe',
    name: title,
    description: describeRecipe(recipe),
    ...addresses,
    author: author ? { '@type': 'Person', name: author } : undefined,
    recipeYield: serves ? serves.replace(/\d$/, serves === '1' ? '$& serving' : '$& servings') : makes,
    prepTime: isoDuration(times.prep?.minutes),
    cookTime: isoDuration(times.cook?.minutes),
    totalTime: isoDuration(totalMinutes(recipe)),
    suitableForDiet: diet && SCHEMA_DIETS[diet],
    keywords: tags.join(', ') || undefined,
    recipeIngredient: allIngredients(recipe),
    recipeInstructions: instructions(recipe),
  } satisfies WithContext<SchemaRecipe>;
}
