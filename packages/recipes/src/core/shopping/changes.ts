import type { Aisle } from './aisles';
import { wantedLines } from './lines';
import { idOfListed, type Line, type ListedRecipe, type Shopping } from './list';
import { needsByProduct, shelfKey, type ShoppingItem } from './mergeItems';
import { needOf } from './needs';

const keyOf = (line: Line): string => needOf(line).product.key;

export function withTick(shopping: Shopping, { key, lines }: ShoppingItem, isTicked: boolean): Shopping {
  const others = shopping.bought.filter((line) => keyOf(line) !== key);
  return { ...shopping, bought: isTicked ? [...others, ...lines] : others };
}

/** A tick leaves with its item, or it would mark that item as bought on the next shop. */
export function withoutStrayTicks(shopping: Shopping): Shopping {
  const wanted = needsByProduct(wantedLines(shopping));
  const bought = shopping.bought.filter((line) => wanted.has(keyOf(line)));
  return bought.length < shopping.bought.length ? { ...shopping, bought } : shopping;
}

export function withoutRecipe(shopping: Shopping, recipe: ListedRecipe): Shopping {
  return { ...shopping, recipes: shopping.recipes.filter((each) => idOfListed(each) !== idOfListed(recipe)) };
}

export function withoutTyped(shopping: Shopping, text: string): Shopping {
  const { extras } = shopping;
  return { ...shopping, extras: extras.filter((_, at) => at !== extras.indexOf(text)) };
}

export function withMove(shopping: Shopping, item: ShoppingItem, aisle: Aisle): Shopping {
  const key = shelfKey(item.key);
  return { ...shopping, moved: [...shopping.moved.filter((move) => move.key !== key), { key, aisle }] };
}
