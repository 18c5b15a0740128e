import { idOfListed, withRecipe, type Shopping } from './list';

export type SharedList = Pick<Shopping, 'recipes' | 'extras' | 'bought'>;

/** Adds what is not there yet, so that a list that is sent twice is added once. A recipe takes the larger scale. */
export function withShared(shopping: Shopping, shared: SharedList): Shopping {
  const merged = shared.recipes.reduce((list, recipe) => {
    const own = list.recipes.find((other) => idOfListed(other) === idOfListed(recipe));
    return own && own.factor >= recipe.factor ? list : withRecipe(list, recipe);
  }, shopping);
  const union = <T>(own: T[], theirs: T[], idOf: (item: T) => string): T[] => {
    const unmatched = own.map(idOf);
    const isOwn = (item: T): boolean => {
      const at = unmatched.indexOf(idOf(item));
      return at >= 0 && unmatched.splice(at, 1).length > 0;
    };
    return [...own, ...theirs.filter((item) => !isOwn(item))];
  };
  return {
    ...merged,
    extras: union(shopping.extras, shared.extras, String),
    bought: union(shopping.bought, shared.bought, ({ text, from, day }) => JSON.stringify([text, from, day])),
  };
}
