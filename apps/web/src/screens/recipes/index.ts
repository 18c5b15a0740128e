export const recipeScreens = {
  RecipeIndexScreen: () => import('./RecipeIndexScreen'),
  RecipeScreen: () => import('./RecipeScreen'),
  ShoppingListScreen: () => import('./ShoppingListScreen'),
};
