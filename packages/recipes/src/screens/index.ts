import type { Screens } from '@site/primitives';

export const recipeScreens: Screens = {
  MealPlanScreen: () => import('./MealPlanScreen'),
  RecipeIndexScreen: () => import('./RecipeIndexScreen'),
  RecipeScreen: () => import('./RecipeScreen'),
  ShoppingListScreen: () => import('./ShoppingListScreen'),
};
