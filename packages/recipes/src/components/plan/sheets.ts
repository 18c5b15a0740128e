// What the plan loads on first use, as one chunk.
export { ShareSheet } from '../sharing/ShareSheet';
export { MealSheet } from './MealSheet';
export { ReceivedPlan } from './ReceivedPlan';
export { RecipePicker } from './RecipePicker';
