import { courseNamed } from '../browse/courses';
import type { KeywordIndex, RecipeSummary } from '../browse/summary';
import { foodWords } from '../foods/foodWords';
import { productOf, type Product } from '../shopping/products';

const NO_MEAL =
  /^(?:sauce|dressing|dip|salsa|chutney|pickle|jam|condiment|seasoning|spice|blend|rub|marinade|paste|pesto|stock|broth|dough|pastry|bread|baking|cake|cheesecake|cupcake|cookie|biscuit|brownie|muffin|crumble|frosting|icing|syrup|dessert|drink|smoothie|cocktail)$/;

/** Tags and folders are believed first. Failing those, a title says what it is by its last word before any "with". */
function isMeal({ title, category = '', courses = [] }: RecipeSummary): boolean {
  const folders = category.split('/');
  const named = [...courses, ...folders.flatMap((folder) => courseNamed(folder) ?? [])];
  if (named.length > 0) return named.some((course) => /dinner|lunch|soup/.test(course));
  const names = [title.replace(/ (?:with|in|and|&) .*|\(.*/i, ''), ...folders];
  return !names.some((name) => NO_MEAL.test(foodWords(name).at(-1) ?? ''));
}

interface Request {
  /** Those that pass the filter. */
  candidates: RecipeSummary[];
  keywords: KeywordIndex;
  /** The `href`s of the week's recipes so far. */
  planned: string[];
  /** Those of the week before, which are chosen last. */
  recent: string[];
  count: number;
  /** From 0 to 1. It varies the choice among recipes that are nearly as good. */
  random: () => number;
}

/** Chooses recipes that use up what the others leave, such as half a bunch of herbs. None is chosen twice. */
export function suggestRecipes(request: Request): { chosen: RecipeSummary[]; shared: string[] } {
  const { candidates, keywords, planned, recent, count, random } = request;
  const products = new Map<string, Product>();
  function productsOf(href: string): Map<string, Product> {
    const found = (keywords[href]?.foods ?? []).map((name) => {
      const product = products.get(name) ?? productOf(name, { isTinned: false, isCounted: true });
      products.set(name, product);
      return [product.key, product] as const;
    });
    return new Map(found);
  }

  const meals = candidates.filter(isMeal);
  const pool = (meals.length > 0 ? meals : candidates)
    .filter(({ href }) => !planned.includes(href))
    .map((recipe) => ({ recipe, foods: productsOf(recipe.href), luck: random() }));
  const uses = new Map<string, number>();
  for (const { foods } of pool) for (const key of foods.keys()) uses.set(key, (uses.get(key) ?? 0) + 1);

  // What goes off, and what few recipes use, is most worth sharing.
  const worth = ({ key, aisle }: Product): number =>
    (/Fruit|Chilled|Bakery|Meat/.test(aisle) ? 1 : 0.25) * Math.log(1 + pool.length / (uses.get(key) ?? 1));
  const week = [...new Set(planned)].map(productsOf);
  const users = (key: string): number => week.filter((foods) => foods.has(key)).length;

  function score({ recipe, foods, luck }: (typeof pool)[number]): number {
    const all = [...foods.values()];
    // Two recipes with nearly all the same things are the same dinner twice.
    const isTwin = week.some(
      (other) =>
        all.length > 5 &&
        all.filter(({ key }) => other.has(key)).length > 0.7 * Math.max(all.length, other.size),
    );
    const shared = all.reduce((sum, food) => sum + (users(food.key) && worth(food) / users(food.key)), 0);
    const fit = (shared / Math.sqrt(all.length + 1) + 0.01) * (0.7 + 0.6 * luck);
    return fit * (isTwin ? 0.2 : 1) * (recent.includes(recipe.href) ? 0.05 : 1);
  }

  const chosen: RecipeSummary[] = [];
  const chosenFoods = new Map<string, Product>();
  while (chosen.length < count) {
    const scores = pool.map(score);
    const [best] = pool.splice(scores.indexOf(Math.max(...scores)), 1);
    if (!best) break;
    chosen.push(best.recipe);
    week.push(best.foods);
    for (const [key, food] of best.foods) chosenFoods.set(key, food);
  }
  const shared = [...chosenFoods.values()]
    .filter(({ key }) => users(key) > 1)
    .sort((a, b) => worth(b) - worth(a));
  return { chosen, shared: shared.map(({ name }) => name) };
}
