import { readAmounts } from '../amounts/readAmounts';
import { foodWords } from '../foods/foodWords';
import { readFood } from '../foods/readFood';
import { wantedLines } from './lines';
import type { Line, Shopping } from './list';
import { isEnough } from './mergeItems';
import { needOf, splitLine, type Need } from './needs';

const SIZE = /^(?:large|medium|small|big|ripe|fresh|cold|hot|warm|finely|roughly)$/;

/** What version 1 told items apart by. */
function oldKey(text: string): string {
  const { name, portion = '' } = readFood(text);
  return [...foodWords(name).filter((word) => !SIZE.test(word)), /^(?:tin|can|jar)$/.test(portion)].join(' ');
}

/** A tick was its aisle and its amounts, joined by bare commas: "Chilled,2 eggs,1 large egg,a little more". */
function amountsIn(tick: string): string[] {
  return tick
    .split(/,(?! )(?<!\d,)|,(?=\D)(?! )/)
    .slice(1)
    .filter((part) => part !== 'a little more');
}

const readAll = (texts: { text: string; factor: number }[]): Need[] =>
  texts.flatMap(({ text, factor }) =>
    splitLine(text).map((piece) => needOf({ text: piece, factor, from: '' })),
  );

/** Turns the ticks of storage version 1 into the lines that they were for. */
export function withOldTicksRead(shopping: Shopping): Shopping {
  if (shopping.oldTicks.length === 0) return shopping;
  const sources = [
    ...shopping.recipes.flatMap((recipe) =>
      recipe.lines.map((text) => ({
        text,
        factor: recipe.factor,
        lines: wantedLines({ recipes: [{ ...recipe, lines: [text], linked: [] }], extras: [] }),
      })),
    ),
    ...shopping.extras.map((text) => ({ text, factor: 1, lines: [{ text, factor: 1 }] })),
  ].map((source) => ({ ...source, key: oldKey(source.text) }));

  const bought = shopping.oldTicks.flatMap((tick): Line[] => {
    const amounts = amountsIn(tick);
    const keys = amounts.map(oldKey);
    const named = sources.filter(({ key, text }) => keys.includes(key) || amounts.includes(text));
    // Failing that, it was for a line that is now read under another name.
    const words = foodWords(readFood(amounts[0] ?? '').name);
    const alike = sources.filter(({ text }) => words.every((word) => foodWords(text).includes(word)));
    const unclear = alike.filter(({ text }) => readAmounts(text).doubtful);
    const ticked = named.length > 0 ? named : ([alike, unclear].find(({ length }) => length === 1) ?? []);
    const had = readAll(amounts.map((text) => ({ text, factor: 1 })));
    // A tick was void once its recipe had been scaled up. Only amounts that can be compared can show that.
    const wanted = readAll(ticked.filter(({ text }) => /\p{N}/u.test(text))).filter(({ kind }) =>
      had.some((need) => need.kind.by === kind.by),
    );
    const isOutgrown = wanted.some(({ kind }) => kind.by !== 'whole') && !isEnough(had, wanted);
    return isOutgrown || ticked.length === 0
      ? had.map(({ line }) => line)
      : ticked.flatMap(({ lines }) => lines);
  });
  return { ...shopping, bought: [...shopping.bought, ...bought], oldTicks: [] };
}
