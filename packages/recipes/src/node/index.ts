export { recipes, type RecipesOptions } from './section';
