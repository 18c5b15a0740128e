import type { System } from '../amounts/kitchenUnits';
import { densityOf } from '../amounts/staples';
import { UNITS } from '../amounts/units';
import type { Kind } from './needs';
import type { Product } from './products';
import { addUp, isBySpoon, portionOf, systemOf, writeSum, type Style, type Sum } from './sums';

/** What to take from the shelf, to have enough. */
export interface Purchase {
  /** Empty when any jar or bunch will do. */
  sums: Sum[];
  /** What had to be supposed: "about 150g each". */
  supposing?: string;
}

/** In grams, for a middling one. Used only to bring a weight and a count of the same thing together. */
const TYPICAL_WEIGHTS: Record<string, number> = {
  apple: 170,
  aubergine: 300,
  avocado: 170,
  banana: 120,
  carrot: 80,
  courgette: 200,
  cucumber: 300,
  leek: 200,
  onion: 150,
  'red onion': 150,
  'white onion': 150,
  parsnip: 120,
  potato: 200,
  'sweet potato': 250,
  'red pepper': 160,
  'green pepper': 160,
  shallot: 40,
  'spring onion': 15,
  tomato: 110,
};
const CHOPPED_GRAMS_PER_ML = 0.65;
/** In grams, by the last word of the product and its portion. */
const PORTION_WEIGHTS: Record<string, number> = {
  'butter stick': 113,
  'butter knob': 15,
  'ginger thumb': 25,
};

/** The millilitres that one fruit gives. */
const YIELDS: Record<string, number> = {
  'lemon juice': 45,
  'lemon zest': 15,
  'lime juice': 30,
  'lime zest': 10,
  'orange zest': 30,
};
const CLOVES_IN_A_BULB = 10;
const ML_IN_A_CLOVE = 5;

/** Nobody sells these, and the smallest pack holds many. */
const DABS = /^(?:thumb|pinch|dash|splash|drop|knob|dollop|spoon|spoonful|sprig|leaf|handful|wedge)$/;
const POURED = /\b(?:oil|vinegar|sauce|syrup|milk|cream|wine|juice|stock|honey)\b/;
const MOST_IN_ANY_JAR = 100;

const counting = (high: number, kind?: Partial<Kind>): Sum => ({
  kind: { by: 'count', ...kind },
  low: high,
  high,
  units: [],
});
const total = (sums: Sum[], amount = (sum: Sum) => sum.high): number =>
  sums.reduce((all, sum) => all + amount(sum), 0);
const isLoose = ({ kind }: Sum): boolean => kind.by === 'count' && !kind.portion && !kind.pack && !kind.part;
const isMeasured = ({ kind }: Sum): boolean => (kind.by === 'mass' || kind.by === 'volume') && !kind.part;
const without = (sums: Sum[], used: Sum[]): Sum[] => sums.filter((sum) => !used.includes(sum));

const massAndVolume = (sums: Sum[]): (Sum | undefined)[] =>
  ['mass', 'volume'].map((by) => sums.find((sum) => isMeasured(sum) && sum.kind.by === by));

type Step = (sums: Sum[], product: Product, style: Style) => Purchase | undefined;

/** Large and small onions are bought from one box. */
const joinSizes: Step = (sums) => {
  const loose = sums.filter(isLoose);
  return loose.length > 1 ? { sums: [counting(total(loose)), ...without(sums, loose)] } : undefined;
};

/** One egg gives a yolk and a white, and one lemon both juice and zest. */
const joinParts: Step = (sums, { key }, style) => {
  const inOne = ({ kind: { by, part = '' } }: Sum): number | undefined =>
    by === 'volume' ? YIELDS[`${key} ${part}`] : by === 'count' && /yolk|white/.test(part) ? 1 : undefined;
  const parts = sums.filter(inOne);
  const [most] = parts.toSorted((a, b) => b.high / (inOne(b) ?? 1) - a.high / (inOne(a) ?? 1));
  if (!most) return undefined;
  const each = inOne(most) ?? 1;
  const loose = sums.filter(isLoose);
  const one = { ...most, low: each, high: each, units: [UNITS.tbsp] };
  return {
    sums: [counting(total(loose) + most.high / each, loose[0]?.kind), ...without(sums, [...loose, ...parts])],
    supposing: each > 1 ? `about ${writeSum(one, style)} each` : undefined,
  };
};

const joinGarlic: Step = (sums, { key }) => {
  const cloves = ({ kind, high }: Sum): number => {
    if (kind.by === 'volume' || kind.by === 'mass') return high / ML_IN_A_CLOVE;
    return (
      high * (kind.portion === 'clove' ? 1 : /head|bulb/.test(kind.portion ?? '') ? CLOVES_IN_A_BULB : 0)
    );
  };
  const used = key === 'garlic' ? sums.filter(cloves) : [];
  const count = total(used, cloves);
  if (count <= CLOVES_IN_A_BULB && used.length < 2) return undefined;
  const isBulbs = count > CLOVES_IN_A_BULB;
  const sum = isBulbs
    ? counting(count / CLOVES_IN_A_BULB, { portion: 'bulb' })
    : counting(count, { portion: 'clove' });
  return {
    sums: [sum, ...without(sums, used)],
    supposing: isBulbs ? `about ${CLOVES_IN_A_BULB} cloves a bulb` : undefined,
  };
};

/** Vegetables that are wanted both by number and by weight, or by the cup, are bought by number. */
const joinVegetables: Step = (sums, { key }, style) => {
  const each = Object.hasOwn(TYPICAL_WEIGHTS, key) && TYPICAL_WEIGHTS[key];
  const [loose, measured] = [sums.filter(isLoose), sums.filter(isMeasured)];
  const isAllWeighed = loose.length === 0 && measured.every(({ kind }) => kind.by === 'mass');
  if (!each || measured.length === 0 || isAllWeighed) return undefined;
  const grams = total(measured, ({ kind, high }) => high * (kind.by === 'mass' ? 1 : CHOPPED_GRAMS_PER_ML));
  const one: Sum = { kind: { by: 'mass' }, low: each, high: each, units: measured[0]?.units ?? [] };
  return {
    sums: [counting(total(loose) + grams / each), ...without(sums, [...loose, ...measured])],
    supposing: `about ${writeSum(roundUp(one, systemOf(one, style)), style)} each`,
  };
};

/** A thumb of ginger or a stick of butter adds to the weight that another recipe asks for. */
const joinPortions: Step = (sums, { key }) => {
  const [mass] = massAndVolume(sums);
  const grams = ({ kind, high }: Sum): number =>
    high * (PORTION_WEIGHTS[`${key.split(' ').at(-1)} ${kind.portion}`] ?? 0);
  const used = sums.filter(grams);
  return (
    mass && { sums: [{ ...mass, high: mass.high + total(used, grams) }, ...without(sums, [mass, ...used])] }
  );
};

/** "200ml coconut milk" and "1 tin" come out of the same tins as "a 400ml tin". So do 14 oz and 400g. */
const joinPacks: Step = (sums) => {
  const packs = sums.filter(({ kind }) => kind.portion && kind.pack?.size);
  const [first] = packs.toSorted((a, b) => b.high - a.high);
  const size = first?.kind.pack?.size;
  if (!first || !size) return undefined;
  const inPacks = (sum: Sum): number => {
    const isAlike = Math.abs((sum.kind.pack?.size ?? size) / size - 1) < 0.1;
    if (isMeasured(sum)) return sum.high / size;
    return isAlike && portionOf(sum.kind) === portionOf(first.kind) ? sum.high : 0;
  };
  const used = sums.filter(inPacks);
  return { sums: [counting(total(used, inPacks), first.kind), ...without(sums, used)] };
};

/** Flour, sugar and rice are sold by weight, so cups of them join any weight, and become one in metric. */
const joinStaples: Step = (sums, { name }, style) => {
  const [mass, volume] = massAndVolume(sums);
  const isWeighed = volume && (mass || (style.measures === 'metric' && !isBySpoon(volume)));
  const density = isWeighed && densityOf(name);
  if (!volume || !density) return undefined;
  const per =
    systemOf(volume, style) === 'us'
      ? { size: UNITS.cup.size, words: 'a cup' }
      : { size: 100, words: 'to 100ml' };
  const weighed: Sum = {
    ...(mass ?? volume),
    kind: { by: 'mass' },
    high: (mass?.high ?? 0) + volume.high * density,
  };
  return {
    sums: [weighed, ...sums.filter((sum) => sum !== mass && sum !== volume)],
    supposing: isBySpoon(volume) ? undefined : `about ${Math.round(density * per.size)}g ${per.words}`,
  };
};

/** Spoonfuls beside a weight are counted as water is, which is enough of nearly anything. Leaves are lighter. */
const joinSpoons: Step = (sums, { aisle }) => {
  const [mass, volume] = massAndVolume(sums);
  if (!mass || !volume || volume.high > MOST_IN_ANY_JAR) return undefined;
  const high = mass.high + volume.high * (aisle === 'Fruit and vegetables' ? 0.4 : 1);
  return { sums: [{ ...mass, high }, ...without(sums, [mass, volume])] };
};

function stepOf({ kind, high }: Sum, system: System): number {
  if (kind.by === 'count') return 1;
  if (kind.by === 'pint') return UNITS.pint.size / 2;
  if (system === 'metric') {
    if (high > 1000) return 100;
    return high <= 100 ? 5 : high % 10 === 0 ? 10 : 25;
  }
  if (kind.by === 'volume') return high % 80 === 0 ? UNITS.cup.size / 3 : UNITS.cup.size / 4;
  return high > UNITS.lb.size ? UNITS.lb.size / 4 : UNITS.oz.size;
}

function roundUp(sum: Sum, system: System): Sum {
  const step = stepOf(sum, system);
  // A hair over, from a third times three or from ounces to grams, is not one more.
  const high = Math.max(1, Math.ceil(sum.high / step - 0.02)) * step;
  return { ...sum, low: high, high, units: [system === 'metric' ? UNITS.g : UNITS.oz] };
}

/** The name follows the first amount, and reads best after a count or a weight. */
const rank = (sum: Sum): number => (isLoose(sum) ? 0 : sum.kind.by === 'mass' ? 1 : 2);

/** Brings a product's amounts together, and rounds them up to what can be bought. */
export function purchaseOf(needed: Sum[], product: Product, style: Style): Purchase {
  let sums = needed.filter(({ kind }) => kind.by !== 'some' && kind.by !== 'whole');
  let supposing: string | undefined;
  for (const step of [
    joinSizes,
    joinParts,
    joinGarlic,
    joinVegetables,
    joinPortions,
    joinPacks,
    joinStaples,
    joinSpoons,
  ]) {
    const joined = step(sums, product, style);
    sums = joined?.sums ?? sums;
    supposing ??= joined?.supposing;
  }

  function isSold(sum: Sum): boolean {
    const { by, portion, part } = sum.kind;
    if (by === 'count') return !DABS.test(portion ?? part ?? '');
    if (by !== 'volume') return true;
    if (isBySpoon(sum)) return sum.high > MOST_IN_ANY_JAR && POURED.test(product.key);
    return sum.high >= UNITS.cup.size / 4 || sum.units.includes(UNITS.ml);
  }
  const sold = addUp(sums.filter(isSold)).sort((a, b) => rank(a) - rank(b));
  return { sums: sold.map((sum) => roundUp(sum, systemOf(sum, style))), supposing };
}
