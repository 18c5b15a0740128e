import { foldText } from '@site/primitives/core';

/** In the order of a day and of a meal, each with the tags that mean it. */
const NAMES = {
  breakfast: 'breakfast|brunch',
  lunch: 'lunch(?:es|eon)?',
  dinner: 'dinner|supper|main(?: course| dish(?:es)?| meal)?',
  starter: 'starter|appeti[sz]er',
  soup: 'soup',
  salad: 'salad',
  side: 'side(?: dish(?:es)?)?',
  snack: 'snack',
  dessert: 'dessert|pudding',
  drink: 'drink|beverage|cocktail',
};

export type Course = keyof typeof NAMES;
export const COURSES = Object.keys(NAMES) as Course[];

const PATTERNS = COURSES.map((course) => new RegExp(`(?:^|/)(?:${NAMES[course]})s?$`));

/** The course that a tag, a folder or a typed word means: "Main Course" and "meals/suppers" are dinner. */
export function courseNamed(name: string): Course | undefined {
  const words = foldText(name).replace(/[-_]/g, ' ').trim();
  return COURSES[PATTERNS.findIndex((pattern) => pattern.test(words))];
}
