import { foodWords } from '../foods/foodWords';

/** A food's name, as the words by which foods are compared. */
type Words = string[];

/** Having rice is not having rice vinegar, nor is a pepper a peppercorn. */
const OTHER_PRODUCTS =
  /^(?:vinegar|oil|sauce|paste|puree|powder|flake|flour|stock|milk|syrup|extract|chip|bean|tagliatelle|noodle)$/;

/** Whether something in the kitchen will do for an ingredient. */
export function willDo(had: Words, wanted: Words): boolean {
  if (!had.every((word) => wanted.includes(word))) return false;
  const last = wanted.at(-1) ?? '';
  if (OTHER_PRODUCTS.test(last)) return had.includes(last);
  return !(last === 'potato' && wanted.includes('sweet')) || had.includes('sweet');
}

/** Commas part the foods. With none, each word is one, unless the whole names a known food. */
export function readPantry(typed: string, known: Words[]): Words[] {
  return typed
    .split(/[,;\n]| and /)
    .map(foodWords)
    .flatMap((words) =>
      typed.includes(',') || known.some((food) => willDo(words, food))
        ? [words]
        : words.map((word) => [word]),
    )
    .filter((words) => words.length > 0);
}
