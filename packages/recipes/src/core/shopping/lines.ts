import { readFood } from '../foods/readFood';
import type { Line, LinkedRecipe, ListedRecipe, Shopping } from './list';
import { splitLine } from './needs';

export function isMade({ at, isAlternative = false }: LinkedRecipe, swapped: number[] = []): boolean {
  return isAlternative === swapped.includes(at);
}

type Source = Pick<ListedRecipe, 'title' | 'lines' | 'fixed' | 'linked' | 'swapped'>;

function linesOf(
  { title, lines, fixed = [], linked = [], swapped }: Source,
  scale: number,
  day?: string,
): Line[] {
  return lines.flatMap((text, at) => {
    const factor = fixed.includes(at) ? 1 : scale;
    const made = linked.find((other) => other.at === at && isMade(other, swapped));
    if (made) return linesOf(made, made.batches ? made.batches * factor : 1, day);
    return splitLine(text).map((piece) => ({ text: piece, factor, from: title, day }));
  });
}

function assumedIn({ linked = [], swapped }: Source): string[] {
  return linked
    .filter((other) => isMade(other, swapped))
    .flatMap((other) => [...(other.batches ? [] : [other.title]), ...assumedIn(other)]);
}

/** What the shopper should know before trusting the list. */
export function listCaveats(recipes: ListedRecipe[]): string {
  const assumed = [...new Set(recipes.flatMap(assumedIn))];
  const unknown = [...new Set(recipes.flatMap(({ title, lines }) => (lines.length > 0 ? [] : title)))];
  return [
    assumed.length > 0 && `${assumed.join(', ')}: the amount is not certain, so one batch is assumed.`,
    unknown.length > 0 && `${unknown.join(', ')}: the ingredients are not known, so none is listed.`,
  ]
    .filter(Boolean)
    .join(' ');
}

const FROM_THE_TAP =
  /^(?!.*\b(?:rose|blossom|flower|coconut|sparkling|carbonated|soda|tonic|mineral|bottled|in|or|and)\b).*\bwater$|^ice(?: cubes?)?$/i;

/** All that the list wants, with linked recipes opened out. Tap water is left off. */
export function wantedLines({ recipes, extras }: Pick<Shopping, 'recipes' | 'extras'>): Line[] {
  return [
    ...recipes
      .flatMap((recipe) => linesOf(recipe, recipe.factor, recipe.day))
      .filter(({ text }) => !/\b(?:water|ice)\b/i.test(text) || !FROM_THE_TAP.test(readFood(text).name)),
    ...extras.map((text) => ({ text, factor: 1 })),
  ];
}
