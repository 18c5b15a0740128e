import { groupBy } from '@site/primitives/core';
import { convertLine, type Measures } from '../amounts/convert';
import { plural, singular } from '../amounts/inflect';
import { formatDecimal } from '../amounts/numbers';
import { amountsToScale } from '../amounts/readAmounts';
import { scaleLine } from '../amounts/scale';
import { AISLES, type Aisle } from './aisles';
import { wantedLines } from './lines';
import type { Line, Shopping } from './list';
import { needOf, type Need } from './needs';
import type { Product } from './products';
import { purchaseOf } from './purchase';
import { addUp, idOfKind, writeSum, type Style, type Sum } from './sums';

export interface ShoppingItem {
  /** The product's. It stays the same whatever the amount. */
  key: string;
  aisle: Aisle;
  /** What to take from the shelf: "3 x 400ml tins coconut milk". */
  text: string;
  /** What the recipes come to, where that differs: "2¼ x 400ml tins needed". */
  exact?: string;
  isTicked: boolean;
  /** What was ticked, when more has been wanted since. */
  alreadyBought?: string;
  lines: Line[];
}

export interface AisleItems {
  aisle: Aisle;
  items: ShoppingItem[];
}

/** A line at its scale. One whose amount is unclear is left whole, with what to multiply it by. */
export function writeLine({ text, factor }: Line, measures: Measures): string {
  const isUnclear = factor !== 1 && !amountsToScale(text);
  return isUnclear ? `${text} (× ${formatDecimal(factor)})` : convertLine(scaleLine(text, factor), measures);
}

/** Recipes that shout, or give every food a capital, are brought into line. "Dijon mustard" keeps its own. */
function nameOf(needs: Need[]): string {
  const names = needs.map(({ product }) => product.name).sort((a, b) => a.length - b.length);
  const name = names.find((each) => each === each.toLowerCase()) ?? names[0] ?? '';
  return /(?:^|\s)\p{Ll}{4}/u.test(name) ? name : name.toLowerCase();
}

function withName(sum: Sum, name: string, style: Style): string {
  const { by, portion, part } = sum.kind;
  const amount = writeSum({ ...sum, kind: { ...sum.kind, part: undefined } }, style);
  if (part) return `${amount} ${name} ${part}`;
  if (by !== 'count' || portion) return `${amount} ${name}`;
  return `${amount} ${name.replace(/\p{L}+(?= (?:in|on|of|with) |$)/u, sum.high > 1 ? plural : singular)}`;
}

const isAmount = ({ kind }: Sum): boolean => kind.by !== 'some' && kind.by !== 'whole';
const writeAmounts = (sums: Sum[], style: Style): string =>
  sums
    .filter(isAmount)
    .map((sum) => writeSum(sum, style))
    .join(' + ');

function describe(needs: Need[], product: Product, style: Style): Pick<ShoppingItem, 'text' | 'exact'> {
  const [first] = needs;
  // "1 + 8 large" would read as nine large ones.
  const sums = addUp(needs).sort((a, b) => Number(!a.kind.size) - Number(!b.kind.size));
  if (first && first.line.from === undefined && (needs.length === 1 || first.kind.by === 'whole'))
    return { text: first.line.text + (needs.length > 1 ? ` (× ${needs.length})` : '') };

  const name = nameOf(needs);
  const purchase = purchaseOf(sums, product, style);
  const asWritten = sums
    .filter(({ kind }) => kind.by === 'whole')
    .map(({ kind, high }) => writeLine({ text: kind.text ?? '', factor: high }, style.measures));
  const parts = purchase.sums.map((sum, at) => (at ? writeSum(sum, style) : withName(sum, name, style)));
  if (parts.length === 0 && asWritten.length < sums.length)
    parts.push(name.charAt(0).toUpperCase() + name.slice(1));

  const amounts = writeAmounts(sums, style);
  const unmeasured = sums.filter(({ kind }) => kind.by === 'some');
  const purpose = unmeasured.find(({ kind }) => kind.text)?.kind.text;
  const isExact = amounts === writeAmounts(purchase.sums, style);
  const hasOnePack = sums.filter(({ kind }) => kind.pack).length === 1;
  const brief = hasOnePack ? sums.map((sum) => ({ ...sum, kind: { ...sum.kind, pack: undefined } })) : sums;
  const notes = [
    amounts && !isExact && `${writeAmounts(brief, style)} needed`,
    purchase.supposing && `at ${purchase.supposing}`,
    amounts ? unmeasured.length > 0 && `plus some ${purpose ?? 'unmeasured'}` : purpose,
    needs.every(({ line }) => /\boptional\b/i.test(line.text)) && asWritten.length === 0 && 'optional',
  ];
  return { text: [...parts, ...asWritten].join(' + '), exact: notes.filter(Boolean).join(', ') || undefined };
}

/** Version 1 stored its ticks in kitchen fractions, which may be this far out. */
const SLACK = 1.031;

export function isEnough(bought: Need[], needs: Need[]): boolean {
  const product = needs[0]?.product;
  if (!product || bought.length === 0) return false;
  const covers = (had: Sum[], wanted: Sum[]): boolean =>
    wanted.every(
      ({ kind, high }) =>
        kind.by === 'some' ||
        had.some((sum) => idOfKind(sum.kind) === idOfKind(kind) && high <= sum.high * SLACK),
    );
  const [had, wanted] = [addUp(bought), addUp(needs)];
  if (covers(had, wanted)) return true;

  // Whoever ticked "2 lemons" for 1¼ has enough for 1¾.
  const onShelf = (sums: Sum[]): Sum[] =>
    purchaseOf(sums, product, { measures: 'written', usual: 'metric' }).sums.map((sum) => ({
      ...sum,
      kind: { ...sum.kind, size: undefined },
    }));
  const toBuy = onShelf(wanted);
  const asWritten = wanted.filter(({ kind }) => kind.by === 'whole');
  return toBuy.length > 0 && covers(onShelf(had), toBuy) && covers(had, asWritten);
}

export const needsByProduct = (lines: Line[]): Map<string, Need[]> =>
  groupBy(lines.map(needOf), ({ product }) => [product.key]);

/** "Red onion" is filed under onion, so that like stands beside like. */
const filingName = (key: string): string =>
  key
    .replace(/^typed |,.*/g, '')
    .split(' ')
    .reverse()
    .join(' ');

/** One list for several recipes, by aisle, with like items added up and rounded to what can be bought. */
export function mergeItems(shopping: Shopping, measures: Measures = 'written'): AisleItems[] {
  const wanted = needsByProduct(wantedLines(shopping));
  const bought = needsByProduct(shopping.bought);
  const systems = [...wanted.values()].flat().map(({ unit }) => unit?.system);
  const uses = (system: string): number => systems.filter((each) => each === system).length;
  const style: Style = { measures, usual: uses('us') > uses('metric') ? 'us' : 'metric' };

  const items = [...wanted]
    .sort(([a], [b]) => filingName(a).localeCompare(filingName(b), 'en'))
    .flatMap(([key, needs]): ShoppingItem[] => {
      const product = needs[0]?.product;
      if (!product) return [];
      const had = bought.get(key) ?? [];
      const isTicked = isEnough(had, needs);
      const moved = shopping.moved.find((move) => move.key === shelfKey(key));
      const hadSums = purchaseOf(addUp(had), product, style).sums;
      return [
        {
          key,
          aisle: AISLES.find((aisle) => aisle === moved?.aisle) ?? product.aisle,
          ...describe(needs, product, style),
          isTicked,
          alreadyBought:
            had.length > 0 && !isTicked
              ? writeAmounts(hadSums.length > 0 ? hadSums : addUp(had), style) || 'some'
              : undefined,
          lines: needs.map(({ line }) => line),
        },
      ];
    });
  return AISLES.map((aisle) => ({ aisle, items: items.filter((item) => item.aisle === aisle) })).filter(
    (aisle) => aisle.items.length > 0,
  );
}

/** What a move is remembered by, so that typed "gouda" and a recipe's "200g Gouda" go together. */
export const shelfKey = (key: string): string => key.replace(/^typed /, '');

/** What is still to buy, for a message or a note. */
export function listAsText(aisles: AisleItems[]): string {
  const write = ({ text, exact, alreadyBought }: ShoppingItem): string => {
    const notes = [exact, alreadyBought && `${alreadyBought} already bought`].filter(Boolean);
    return `- ${text}${notes.length > 0 ? ` (${notes.join('; ')})` : ''}`;
  };
  return aisles
    .map(({ aisle, items }) => [aisle, ...items.filter(({ isTicked }) => !isTicked).map(write)])
    .filter((lines) => lines.length > 1)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}
