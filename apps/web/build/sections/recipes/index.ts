import { posix } from 'node:path';
import { foldText } from '@site/primitives/core';
import {
  describeRecipe,
  parseRecipe,
  RecipeError,
  recipeJsonLd,
  recipeKeywords,
  recipeSearchRecord,
  summariseRecipe,
  type ParsedRecipe,
  type Recipe,
  type RecipeSummary,
} from '@site/recipes/core';
import type { ContentFile, SiteBuilder } from '../../site/types';
import { addRecipePictures } from './pictures';
import { reportStrayFiles } from './strayFiles';

const INDEX = '/Recipes';
const SHOPPING_LIST = '/ShoppingList';

const pathOf = ({ name }: ContentFile): string => `${INDEX}/${name}`;
const looseName = (name: string): string => foldText(name).replace(/%20|[^\p{L}\p{N}]/gu, '');

function readRecipe(site: SiteBuilder, file: ContentFile, files: ContentFile[]): ParsedRecipe | undefined {
  try {
    return parseRecipe(file.read(), {
      fallbackTitle: file.name
        .replace(/(?<=\p{Ll})(?=\p{Lu})|[-_]+/gu, ' ')
        .replace(/^./, (letter) => letter.toUpperCase()),
      // "Samosas.md", "/samosas" and "../samosas.html" all lead to that recipe.
      resolveLink(href) {
        const name = looseName(posix.parse(href.replace(/[?#].*/, '')).name);
        const target = files.find((other) => looseName(other.name) === name);
        return target && site.href(pathOf(target));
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
  file: ContentFile,
  parsed: ParsedRecipe,
): Promise<{ recipe: Recipe; summary: RecipeSummary }> {
  const { warnings, pictures: references, ...recipe } = parsed;
  site.report(file, warnings);
  const path = pathOf(file);
  const href = site.href(path);
  const { thumbnail, thumbnailPath, isOwn, pictures } = await addRecipePictures(site, file, references);

  site.addPage({
    path,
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
      indexHref: site.href(INDEX),
      shoppingListHref: site.href(SHOPPING_LIST),
    },
  });
  site.addSearchRecords(() => [recipeSearchRecord(recipe, href)]);
  return { recipe, summary: summariseRecipe(recipe, href, thumbnail) };
}

export async function addRecipes(site: SiteBuilder): Promise<void> {
  const files = site.content
    .files('recipes', ['md', 'markdown'])
    .filter(({ name }) => !/^readme$/i.test(name));
  const added = [];
  const pictureSources: string[] = [];
  for (const file of files) {
    const parsed = readRecipe(site, file, files);
    if (!parsed) continue;
    added.push(await addRecipe(site, file, parsed));
    pictureSources.push(...parsed.pictures.map(({ src }) => src));
  }
  reportStrayFiles(site, files, pictureSources);
  added.sort((a, b) => a.recipe.title.localeCompare(b.recipe.title, 'en'));

  const keywords = added.map(({ recipe, summary }) => [summary.href, recipeKeywords(recipe)]);
  site.addPage({
    path: INDEX,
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
      shoppingListHref: site.href(SHOPPING_LIST),
    },
  });
  site.addPage({
    path: SHOPPING_LIST,
    title: 'Shopping List',
    description: 'The ingredients of the recipes that you choose, added up and sorted by aisle.',
    hobby: 'recipes',
    screen: 'ShoppingListScreen',
    props: { indexHref: site.href(INDEX) },
  });
}
