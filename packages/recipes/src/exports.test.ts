import { expect, it } from 'vitest';
import * as core from './core';
import * as components from './index';

it('exports these components and no others', () => {
  expect(Object.keys(components).sort()).toEqual([
    'MealPlan',
    'RecipeIndex',
    'RecipePage',
    'RunningTimers',
    'ShoppingList',
  ]);
});

it('exports these functions and no others', () => {
  expect(Object.keys(core).sort()).toEqual([
    'RecipeError',
    'convertLine',
    'describeRecipe',
    'filtersFromQuery',
    'filtersToQuery',
    'linkRecipes',
    'parseRecipe',
    'recipeJsonLd',
    'recipeKeywords',
    'recipeSearchRecord',
    'scaleFromQuery',
    'scaleLine',
    'scaleToQuery',
    'summariseRecipe',
  ]);
});
