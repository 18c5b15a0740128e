'use client';

export { RecipeIndex, type RecipeIndexProps } from './components/browse/RecipeIndex';
export type { Cookbook } from './components/plan/cookbook';
export { MealPlan, type MealPlanProps } from './components/plan/MealPlan';
export { RecipePage, type RecipePageProps } from './components/recipe/RecipePage';
export { ShoppingList, type ShoppingListProps } from './components/shopping/ShoppingList';
export { RunningTimers, type RunningTimersProps } from './components/timers/RunningTimers';
