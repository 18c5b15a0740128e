export const recipeScreens = {};
