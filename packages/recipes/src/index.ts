'use client';

export { RecipeIndex, type RecipeIndexProps } from './components/browse/RecipeIndex';
export { RecipePage, type RecipePageProps } from './components/recipe/RecipePage';
export { ShoppingList, type ShoppingListProps } from './components/shopping/ShoppingList';
export { RunningTimers, type RunningTimersProps } from './components/timers/RunningTimers';
