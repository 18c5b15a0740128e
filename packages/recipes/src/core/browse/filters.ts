import { ALLERGENS, DIETS, type Allergen, type Diet } from '../recipe';
import { courseNamed, type Course } from './courses';

export interface RecipeFilters {
  text: string;
  /** A category's path: `Baking/Bread`. */
  category?: string;
  course?: Course;
  diet?: Diet;
  /** Allergens to be free from. */
  without: Allergen[];
  /** The longest total time. */
  minutes?: number;
  /** Ingredients in the kitchen, as typed. */
  have: string;
}

export const NO_FILTERS: RecipeFilters = { text: '', without: [], have: '' };

/** Reads `?q=curry&category=Mains&course=dinner&diet=vegan&without=nuts,soya&time=45&have=rice,leeks`, passing over what it cannot. */
export function filtersFromQuery(query: URLSearchParams): RecipeFilters {
  const without = query.getAll('without').join().toLowerCase().split(/[, ]+/);
  const minutes = Number(query.get('time'));
  return {
    text: query.get('q') ?? '',
    category: query.get('category') || undefined,
    course: courseNamed(query.get('course') ?? ''),
    diet: DIETS.find((diet) => diet === query.get('diet')?.toLowerCase()),
    without: ALLERGENS.filter((allergen) => without.includes(allergen)),
    minutes: Number.isInteger(minutes) && minutes > 0 ? minutes : undefined,
    have: query.get('have') ?? '',
  };
}

export function filtersToQuery(filters: RecipeFilters): URLSearchParams {
  const { text, category, course, diet, without, minutes, have } = filters;
  const values = { q: text, category, course, diet, without: without.join(), time: minutes, have };
  return new URLSearchParams(
    Object.entries(values).flatMap(([name, value]) => (value ? [[name, String(value)]] : [])),
  );
}
