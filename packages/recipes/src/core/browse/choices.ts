import { ALLERGENS, DIETS, type Allergen, type Diet } from '../recipe';
import { listCategories, type Category } from './categories';
import { COURSES, type Course } from './courses';
import { NO_FILTERS, type RecipeFilters } from './filters';
import { passes } from './findRecipes';
import type { RecipeSummary } from './summary';

const TIMES = [15, 30, 45, 60, 90, 120];

export interface Choices {
  categories: Category[];
  courses: Course[];
  diets: Diet[];
  times: number[];
  allergens: Allergen[];
}

/** What the filters offer: only choices that some recipe passes. An allergen that none contains is no choice. */
export function listChoices(recipes: RecipeSummary[]): Choices {
  const canMatch = (choice: Partial<RecipeFilters>): boolean => {
    const filters = { ...NO_FILTERS, ...choice };
    return recipes.some((recipe) => passes(recipe, filters));
  };
  const contained = new Set(recipes.flatMap(({ allergens = [] }) => allergens));
  if (contained.has('peanuts')) contained.add('nuts');
  return {
    categories: listCategories(recipes),
    courses: COURSES.filter((course) => canMatch({ course })),
    diets: DIETS.filter((diet) => canMatch({ diet })),
    times: TIMES.filter((minutes) => canMatch({ minutes })),
    allergens: ALLERGENS.filter((allergen) => contained.has(allergen) && canMatch({ without: [allergen] })),
  };
}
