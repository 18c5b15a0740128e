import type { Screens } from '@site/primitives';

export const recipeScreens: Screens = {
  RecipeIndexScreen: () => import('./RecipeIndexScreen'),
  RecipeScreen: () => import('./RecipeScreen'),
  ShoppingListScreen: () => import('./ShoppingListScreen'),
};
