import type { RecipeSummary } from './summary';

export interface Category {
  /** `Baking/Bread` */
  path: string;
  /** `Bread` */
  name: string;
  /** How many categories it lies within. */
  depth: number;
  /** Of its own recipes, and those of the categories within it. */
  count: number;
}

/** Whether a recipe is in a category, or in one within it. */
export function isInCategory({ category = '' }: RecipeSummary, path: string): boolean {
  const isWithin = category.length === path.length || category[path.length] === '/';
  return isWithin && category.toLowerCase().startsWith(path.toLowerCase());
}

/** Every category that holds a recipe, by name, each followed by those within it. */
export function listCategories(recipes: RecipeSummary[]): Category[] {
  const found = new Map<string, Category>();
  for (const { category } of recipes) {
    category?.split('/').forEach((name, depth, names) => {
      const path = names.slice(0, depth + 1).join('/');
      const known = found.get(path.toLowerCase()) ?? { path, name, depth, count: 0 };
      found.set(path.toLowerCase(), { ...known, count: known.count + 1 });
    });
  }
  // A tab sorts before any letter or space, so that "Soup/Cold" comes before "Soup Bases".
  const key = ({ path }: Category): string => path.replaceAll('/', '\t');
  return [...found.values()].sort((a, b) => key(a).localeCompare(key(b), 'en', { numeric: true }));
}
