import type { Section, SiteBuilder } from '@site/primitives/node';
import { recipeKeywords, summariseRecipe } from '../core/browse/summary';
import { describeRecipe } from '../core/publish/describeRecipe';
import { recipeJsonLd } from '../core/publish/jsonLd';
import { recipeSearchRecord } from '../core/publish/searchRecord';
import { categorise, FOLDER } from './notes';
import { addRecipePictures } from './pictures';
import { addPlanFiles, createLinker, type AddedRecipe } from './planFiles';
import { readRecipes, type ReadRecipe } from './readRecipes';
import { recipeTemplate } from './template';

export interface RecipesOptions {
  /** The index. Each recipe is beneath it. */
  path: string;
  shoppingList: string;
  /** @default '/MealPlan' */
  mealPlan?: string;
}

async function addRecipe(
  site: SiteBuilder,
  at: Required<RecipesOptions>,
  { note, path, parsed }: ReadRecipe,
  category: string | undefined,
  linked: AddedRecipe['linked'],
): Promise<AddedRecipe> {
  const { warnings, pictures: references, ...recipe } = parsed;
  site.report(note.file, warnings);
  const key = path.slice(at.path.length + 1);
  const href = site.href(path);
  const { thumbnail, thumbnailPath, isOwn, pictures } = await addRecipePictures(site, note, key, references);

  site.addPage({
    path,
    source: note.file,
    title: recipe.title,
    description: describeRecipe(recipe),
    hobby: 'recipes',
    previewImage: thumbnail.src,
    jsonLd: recipeJsonLd(recipe, {
      url: site.absoluteHref(path),
      image: site.absoluteHref(thumbnailPath),
    }),
    screen: 'RecipeScreen',
    props: {
      recipe,
      href,
      picture: isOwn ? thumbnail : undefined,
      pictures,
      linked,
      indexHref: site.href(at.path),
      mealPlanHref: site.href(at.mealPlan),
      shoppingListHref: site.href(at.shoppingList),
    },
  });
  site.addSearchRecords(() => [recipeSearchRecord(recipe, href)]);
  return { recipe, linked, summary: { ...summariseRecipe(recipe, href, thumbnail), category } };
}

async function addRecipes(site: SiteBuilder, at: Required<RecipesOptions>): Promise<void> {
  const read = await readRecipes(site, at.path);
  const categories = categorise(read.map(({ note }) => note));
  const link = createLinker(site, read);
  const added = [];
  for (const [index, each] of read.entries())
    added.push(await addRecipe(site, at, each, categories[index], link(each)));
  added.sort((a, b) => a.recipe.title.localeCompare(b.recipe.title, 'en'));

  const keywords = added.map(({ recipe, summary }) => [summary.href, recipeKeywords(recipe)]);
  const keywordsHref = site.addAsset({
    path: '/recipeKeywords.json',
    bytes: () => JSON.stringify(Object.fromEntries(keywords)),
    offline: 'site',
  });
  site.addPage({
    path: at.path,
    title: 'Recipes',
    description: 'Recipes that scale, convert, time and write the shopping list.',
    hobby: 'recipes',
    previewImage: added[0]?.summary.picture?.src,
    screen: 'RecipeIndexScreen',
    props: {
      recipes: added.map(({ summary }) => summary),
      keywordsHref,
      mealPlanHref: site.href(at.mealPlan),
      shoppingListHref: site.href(at.shoppingList),
    },
  });
  site.addPage({
    path: at.shoppingList,
    title: 'Shopping List',
    description: 'The ingredients of the recipes that you choose, added up and sorted by aisle.',
    hobby: 'recipes',
    screen: 'ShoppingListScreen',
    props: { indexHref: site.href(at.path), mealPlanHref: site.href(at.mealPlan) },
  });
  site.addPage({
    path: at.mealPlan,
    title: 'Meal Plan',
    description: 'A week of meals, from which one press makes the shopping list.',
    hobby: 'recipes',
    screen: 'MealPlanScreen',
    props: {
      ...addPlanFiles(site, added),
      keywordsHref,
      indexHref: site.href(at.path),
      shoppingListHref: site.href(at.shoppingList),
    },
  });
}

/** The cookbook: a page for each recipe in `recipes/` at any depth, their index, the plan and the shopping list. */
export function recipes(options: RecipesOptions): Section {
  return {
    folders: {
      [FOLDER]: 'recipes in Markdown (.md), plain text, Cooklang (.cook) or JSON, and their pictures',
    },
    collect: (site) => addRecipes(site, { ...options, mealPlan: options.mealPlan ?? '/MealPlan' }),
    commands: { import: async (tools) => (await import('./import/command')).importRecipes(tools) },
    templates: { recipe: recipeTemplate(options.path) },
  };
}
