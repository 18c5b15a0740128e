import { readAmounts } from '../amounts/readAmounts';
import { UNITS } from '../amounts/units';
import { foodWords } from '../foods/foodWords';
import { readFood } from '../foods/readFood';
import { allIngredients, formatted, type Recipe } from '../recipe';
import { ingredientsOf, type LinkedRecipe } from './list';

type Yielding = Pick<Recipe, 'title' | 'serves' | 'makes'>;

const WHOLE_RECIPE = String.raw`(?:full |whole )?(?:batch(?:es)?|recipes?|quantit(?:y|ies))\b`;
const MULTIPLES: Record<string, number> = { a: 1, one: 1, half: 0.5, double: 2, triple: 3 };
const IN_WORDS = new RegExp(
  String.raw`^(?:a )?(a|one|half|double|triple)(?: of)?(?: an?| the)?[ -]${WHOLE_RECIPE}`,
  'i',
);

/** How many times over a recipe must be made for a line, or nothing if that would be a guess. */
export function batchesFor(line: string, { title, serves, makes }: Yielding): number | undefined {
  const inWords = IN_WORDS.exec(line)?.[1];
  if (inWords) return MULTIPLES[inWords.toLowerCase()];
  const { amounts, pack } = readAmounts(line);
  const [wanted] = amounts;
  if (!wanted?.low || wanted.high !== undefined || pack || /\b(?:plus|each)\b|\+/i.test(line))
    return undefined;
  const counted = line.slice(wanted.end);
  if (!wanted.unit && new RegExp(`^ ?(?:[x×] |of an? )?${WHOLE_RECIPE}`, 'i').test(counted))
    return wanted.low;

  const isServings = !wanted.unit && /^ (?:serving|portion)s?\b/i.test(counted);
  for (const text of isServings ? [serves] : [makes, serves]) {
    const made = readAmounts(text ?? '');
    if (!text || made.pack) continue;
    for (const { low, high, unit, end } of made.amounts) {
      if (!low || high !== undefined) continue;
      if (wanted.unit || unit) {
        const isPint = (wanted.unit === UNITS.pint) !== (unit === UNITS.pint);
        if (wanted.unit && unit?.dimension === wanted.unit.dimension && !isPint)
          return (wanted.low * wanted.unit.size) / (low * unit.size);
        continue;
      }
      const noun = foodWords(text.slice(end).replace(/[,(].*/, '')).at(-1);
      if (isServings && /^(?:|person|serving|portion)$/.test(noun ?? '')) return wanted.low / low;
      // "4 flatbreads" of "makes 8 flatbreads" or "makes 8", but not "2 slices bread" of "1 loaf" or "2 breads".
      const thing = noun ?? (text === makes ? foodWords(title).at(-1) : undefined);
      const words = foodWords(counted.replace(/[,(].*/, ''));
      const isNamed = words[0] === thing || (words.at(-1) === thing && !readFood(line).portion);
      if (thing && thing !== 'dozen' && isNamed) return wanted.low / low;
    }
  }
  return undefined;
}

/** Recipes within recipes multiply, so each brings no more than this many to a list. */
const MOST_LINKED = 20;
const DEEPEST = 4;

export interface Linking {
  linked: LinkedRecipe[];
  /** The titles along each chain of links that was not followed to its end. */
  refused: { titles: string[]; isCircle: boolean }[];
}

/** The recipes that a recipe's ingredients link to, and theirs in turn. */
export function linkRecipes(href: string, find: (href: string) => Recipe | undefined): Linking {
  const refused: Linking['refused'] = [];
  let count = 0;

  function follow(recipe: Recipe, chain: Recipe[]): LinkedRecipe[] {
    return allIngredients(recipe).flatMap((line, at): LinkedRecipe[] => {
      const links = (formatted(recipe, line).marks ?? []).flatMap((mark) =>
        mark.kind === 'link' && find(mark.href) ? mark : [],
      );
      const [link] = links;
      const target = link && find(link.href);
      if (!link || !target || target.groups.length === 0) return [];
      const isCircle = chain.includes(target);
      if (isCircle || chain.length > DEEPEST || ++count > MOST_LINKED) {
        refused.push({ titles: [...chain, target].map(({ title }) => title), isCircle });
        return [];
      }
      // In "1 pack pastry, or use [ours]" the line stands. So it does if it names more than the one recipe.
      const isAlternative =
        /\b(?:or|see|such as|like|try|recommend\w*|instead|from|for)\b|\([^)]*$/i.test(
          line.slice(0, link.start),
        ) ||
        /^,? (?:and|&) /.test(line.slice(link.end)) ||
        links.some((other) => other.href !== link.href);
      const linked = follow(target, [...chain, target]);
      const batches = isAlternative ? undefined : batchesFor(line, target);
      return [
        {
          at,
          href: link.href,
          title: target.title,
          ...ingredientsOf(target),
          ...(batches && { batches }),
          ...(isAlternative && { isAlternative }),
          ...(linked.length > 0 && { linked }),
        },
      ];
    });
  }

  const recipe = find(href);
  return { linked: recipe ? follow(recipe, [recipe]) : [], refused };
}
