import type { Recipe as SchemaRecipe, WithContext } from 'schema-dts';
import { findQuantities } from '../amounts/quantities';
import { courseNamed } from '../browse/courses';
import { NUTRIENTS } from '../nutrients';
import { allIngredients, totalMinutes, type Diet, type Nutrition, type Recipe } from '../recipe';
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

/** A bare number, which is what most apps scale by, and then the words. "1.5 litres" counts nothing. */
function yields({ serves, makes }: Recipe): string[] | undefined {
  const written = [serves?.replace(/\d$/, serves === '1' ? '$& serving' : '$& servings'), makes].filter(
    (text) => text !== undefined,
  );
  const [first] = findQuantities(written[0] ?? '');
  const count =
    first && !first.unit && Number.isInteger(first.low) && !/dozen/i.test(written[0] ?? '')
      ? [String(first.low)]
      : [];
  return written.length > 0 ? [...new Set([...count, ...written])] : undefined;
}

function nutritionFacts({ per, rows }: Nutrition): { '@type': 'NutritionInformation' } | undefined {
  const figures = Object.entries(NUTRIENTS).flatMap(([property, [name]]) =>
    rows.filter((row) => row.name === name).map(({ amount }) => [property, amount]),
  );
  return figures.length > 0
    ? { '@type': 'NutritionInformation', servingSize: per, ...Object.fromEntries(figures) }
    : undefined;
}

/** The recipe as schema.org data, which recipe apps and search engines import. */
export function recipeJsonLd(recipe: Recipe, addresses: { url: string; image?: string }): object {
  const { title, times, diet, nutrition, tags, author } = recipe;
  const [prepTime, cookTime] = [times.prep, times.cook].map((time) => isoDuration(time?.minutes));
  return {
    '@context': 'https://schema.org',
    '@type': 'Recipe',
    name: title,
    description: describeRecipe(recipe),
    ...addresses,
    author: author ? { '@type': 'Person', name: author } : undefined,
    recipeYield: yields(recipe),
    // Search engines take these two only as a pair.
    ...(prepTime && cookTime && { prepTime, cookTime }),
    totalTime: isoDuration(totalMinutes(recipe)),
    suitableForDiet: diet && SCHEMA_DIETS[diet],
    recipeCategory: tags.find(courseNamed),
    nutrition: nutrition && nutritionFacts(nutrition),
    keywords: tags.join(', ') || undefined,
    recipeIngredient: allIngredients(recipe),
    recipeInstructions: instructions(recipe),
  } satisfies WithContext<SchemaRecipe>;
}
