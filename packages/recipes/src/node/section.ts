import { posix } from 'node:path';
import { foldText, titleFromName } from '@site/primitives/core';
import type { ContentFile, Section, SiteBuilder } from '@site/primitives/node';
import { recipeKeywords, summariseRecipe, type RecipeSummary } from '../core/browse/summary';
import { parseRecipe } from '../core/parse/parseRecipe';
import { RecipeError } from '../core/parse/recipeError';
import { describeRecipe } from '../core/publish/describeRecipe';
import { recipeJsonLd } from '../core/publish/jsonLd';
import { recipeSearchRecord } from '../core/publish/searchRecord';
import type { ParsedRecipe, Recipe } from '../core/recipe';
import { addRecipePictures } from './pictures';
import { recipeTemplate } from './template';

export interface RecipesOptions {
  /** The index. Each recipe is beneath it. */
  path: string;
  shoppingList: string;
}

const pathOf = (at: RecipesOptions, { name }: ContentFile): string => `${at.path}/${name}`;
const looseName = (name: string): string => foldText(name).replace(/%20|[^\p{L}\p{N}]/gu, '');

function readRecipe(
  site: SiteBuilder,
  at: RecipesOptions,
  file: ContentFile,
  files: ContentFile[],
): ParsedRecipe | undefined {
  try {
    return parseRecipe(file.read(), {
      fallbackTitle: titleFromName(file.name),
      // "Samosas.md", "/samosas" and "../samosas.html" all lead to that recipe.
      resolveLink(href) {
        const name = looseName(posix.parse(href.replace(/[?#].*/, '')).name);
        const target = files.find((other) => looseName(other.name) === name);
        return target && site.href(pathOf(at, target));
      },
    });
  } catch (error) {
    if (!(error instanceof RecipeError)) throw error;
    site.report(file, error.problems);
    return undefined;
  }
}

async function addRecipe(
  site: SiteBuilder,
  at: RecipesOptions,
  file: ContentFile,
  parsed: ParsedRecipe,
): Promise<{ recipe: Recipe; summary: RecipeSummary }> {
  const { warnings, pictures: references, ...recipe } = parsed;
  site.report(file, warnings);
  const path = pathOf(at, file);
  const href = site.href(path);
  const { thumbnail, thumbnailPath, isOwn, pictures } = await addRecipePictures(site, file, references);

  site.addPage({
    path,
    source: file,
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
  return { recipe, summary: summariseRecipe(recipe, href, thumbnail) };
}

async function addRecipes(site: SiteBuilder, at: RecipesOptions): Promise<void> {
  const files = site.content
    .files('recipes', ['md', 'markdown'])
    .filter(({ name }) => !/^readme$/i.test(name));
  const added = [];
  for (const file of files) {
    const parsed = readRecipe(site, at, file, files);
    if (!parsed) continue;
    added.push(await addRecipe(site, at, file, parsed));
  }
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

/** The cookbook: a page for each recipe in `recipes/`, their index and the shopping list. */
export function recipes(options: RecipesOptions): Section {
  return {
    folders: { recipes: 'recipes in Markdown (.md) and their pictures' },
    collect: (site) => addRecipes(site, options),
    templates: { recipe: recipeTemplate(options.path) },
  };
}
