import { groupBy } from '@site/primitives/core';
import type { SiteBuilder } from '@site/primitives/node';
import type { RecipeSummary } from '../core/browse/summary';
import type { PlannableRecipe } from '../core/plan/plan';
import { shelfFile } from '../core/plan/shelfFile';
import type { Recipe } from '../core/recipe';
import { linkRecipes } from '../core/shopping/linkRecipes';
import { ingredientsOf, type LinkedRecipe } from '../core/shopping/list';
import type { ReadRecipe } from './readRecipes';

const SHELVES = '/recipeIngredients';
const RECIPES_ON_A_SHELF = 32;

/** Makes a function that gives the recipes among a recipe's ingredients, and warns of those it cannot follow. */
export function createLinker(
  site: SiteBuilder,
  all: ReadRecipe[],
): (recipe: ReadRecipe) => LinkedRecipe[] | undefined {
  const byHref = new Map(all.map(({ path, parsed }) => [site.href(path), parsed]));
  return ({ note, path }) => {
    const { linked, refused } = linkRecipes(site.href(path), (href) => byHref.get(href));
    // One circle is met from every recipe that leads to it, but is the fault only of those in it.
    const fault = refused.find(({ titles, isCircle }) => !isCircle || titles[0] === titles.at(-1));
    if (fault) {
      const cause = fault.isCircle ? 'go round in a circle' : 'hold too many recipes within recipes';
      const message = `The ingredients ${cause}: ${fault.titles.join(' → ')}. The shopping list has the last as a plain line.`;
      site.report(note.file, [
        { line: 1, message, severity: 'warning', kind: 'linked recipes not followed' },
      ]);
    }
    return linked.length > 0 ? linked : undefined;
  };
}

export interface AddedRecipe {
  recipe: Recipe;
  summary: RecipeSummary;
  linked?: LinkedRecipe[];
}

/** What the plan fetches as it needs it. Returns the props by which its screen finds the files. */
export function addPlanFiles(site: SiteBuilder, added: AddedRecipe[]): object {
  const shelfCount = 2 ** Math.ceil(Math.log2(Math.max(1, added.length / RECIPES_ON_A_SHELF)));
  const shelves = groupBy(added, ({ summary }) => [shelfFile(summary.href, shelfCount)]);
  const toPlannable = ({ recipe, summary, linked }: AddedRecipe): PlannableRecipe => {
    const { title, href, picture, serves, makes } = summary;
    return { title, href, picture, serves, makes, ...ingredientsOf(recipe), linked };
  };
  for (let shelf = 1; shelf <= shelfCount; shelf++) {
    const file = `${shelf}-of-${shelfCount}.json`;
    const bytes = (): string => JSON.stringify((shelves.get(file) ?? []).map(toPlannable));
    site.addAsset({ path: `${SHELVES}/${file}`, bytes, offline: 'site' });
  }
  const summariesHref = site.addAsset({
    path: '/recipeSummaries.json',
    bytes: () => JSON.stringify(added.map(({ summary }) => summary)),
    offline: 'site',
  });
  return { summariesHref, shelvesHref: site.href(SHELVES), shelfCount };
}
