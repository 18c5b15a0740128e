import type { Section, SiteBuilder } from '@site/primitives/node';
import { recipeKeywords, summariseRecipe, type RecipeSummary } from '../core/browse/summary';
import { describeRecipe } from '../core/publish/describeRecipe';
import { recipeJsonLd } from '../core/publish/jsonLd';
import { recipeSearchRecord } from '../core/publish/searchRecord';
import type { Recipe } from '../core/recipe';
import { categorise, FOLDER } from './notes';
import { addRecipePictures } from './pictures';
import { readRecipes, type ReadRecipe } from './readRecipes';
import { recipeTemplate } from './template';

export interface RecipesOptions {
  /** The index. Each recipe is beneath it. */
  path: string;
  shoppingList: string;
}

async function addRecipe(
  site: SiteBuilder,
  at: RecipesOptions,
  { note, path, parsed }: ReadRecipe,
  category: string | undefined,
): Promise<{ recipe: Recipe; summary: RecipeSummary }> {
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
      indexHref: site.href(at.path),
      shoppingListHref: site.href(at.shoppingList),
    },
  });
  site.addSearchRecords(() => [recipeSearchRecord(recipe, href)]);
  return { recipe, summary: { ...summariseRecipe(recipe, href, thumbnail), category } };
}

async function addRecipes(site: SiteBuilder, at: RecipesOptions): Promise<void> {
  const read = await readRecipes(site, at.path);
  const categories = categorise(read.map(({ note }) => note));
  const added = [];
  for (const [index, each] of read.entries()) added.push(await addRecipe(site, at, each, categories[index]));
  added.sort((a, b) => a.recipe.title.localeCompare(b.recipe.title, 'en'));

  const keywords = added.map(({ recipe, summary }) => [summary.href, recipeKeywords(recipe)]);
  site.addPage({
    path: at.path,
    title: 'Recipes',
    description: 'Recipes that scale, convert, time and write the shopping list.',
    hobby: 'recipes',
    previewImage: added[0]?.summary.picture?.src,
    screen: 'RecipeIndexScreen',
    props: {
      recipes: added.map(({ summary }) => summary),
      keywordsHref: site.addAsset({
        path: '/recipeKeywords.json',
        bytes: () => JSON.stringify(Object.fromEntries(keywords)),
        offline: 'site',
      }),
      shoppingListHref: site.href(at.shoppingList),
    },
  });
  site.addPage({
    path: at.shoppingList,
    title: 'Shopping List',
    description: 'The ingredients of the recipes that you choose, added up and sorted by aisle.',
    hobby: 'recipes',
    screen: 'ShoppingListScreen',
    props: { indexHref: site.href(at.path) },
  });
}

/** The cookbook: a page for each recipe in `recipes/` at any depth, their index and the shopping list. */
export function recipes(options: RecipesOptions): Section {
  return {
    folders: {
      [FOLDER]: 'recipes in Markdown (.md), plain text, Cooklang (.cook) or JSON, and their pictures',
    },
    collect: (site) => addRecipes(site, options),
    commands: { import: async (tools) => (await import('./import/command')).importRecipes(tools) },
    templates: { recipe: recipeTemplate(options.path) },
  };
}
