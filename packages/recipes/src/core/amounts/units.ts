import { anyOf } from '../anyOf';

export interface Unit {
  symbol: string;
  dimension: 'mass' | 'volume' | 'length';
  /** In grams, millilitres or millimetres. */
  size: number;
  /** Spoons belong to both systems. A pint has none, as it may be British or American. */
  system?: 'metric' | 'us';
}

const define = (
  symbol: string,
  dimension: Unit['dimension'],
  size: number,
  system: Unit['system'],
  spellings: string,
): Unit & { spellings: string } => ({ symbol, dimension, size, system, spellings });

/** After a space, "in" is an inch only where it cannot be the word: "1cm/½ in", "2 in thick". */
const INCH = anyOf({
  plain: String.raw`inch(?:es)?|(?<!\s)(?:ins?|["″”]|'')`,
  besideMetric: String.raw`(?<=[cm]m ?[/(][^a-z]{1,8})in`,
  beforeSize: String.raw`in(?=[./)]| (?:x|thick|long|wide|deep|piece|knob|cube|dice|ginger|\(\d))`,
});

export const UNITS = {
  mg: define('mg', 'mass', 0.001, 'metric', 'mg|milligram(?:me)?s?'),
  g: define('g', 'mass', 1, 'metric', 'g|gr|gms?|gram(?:me)?s?'),
  kg: define('kg', 'mass', 1000, 'metric', 'kgs?|kilos?|kilogram(?:me)?s?'),
  oz: define('oz', 'mass', 28.3495, 'us', 'ozs?|ounces?'),
  lb: define('lb', 'mass', 453.592, 'us', 'lbs?|pounds?'),
  ml: define('ml', 'volume', 1, 'metric', 'mls?|cc|millilit(?:re|er)s?'),
  cl: define('cl', 'volume', 10, 'metric', 'cl|centilit(?:re|er)s?'),
  dl: define('dl', 'volume', 100, 'metric', 'dl|decilit(?:re|er)s?'),
  litre: define('litre', 'volume', 1000, 'metric', 'l|ltrs?|lit(?:re|er)s?'),
  tsp: define('tsp', 'volume', 5, undefined, 'tsps?|tea ?spoons?|teaspoonfuls?'),
  dsp: define('dsp', 'volume', 10, undefined, 'dsp|dessert ?spoons?'),
  tbsp: define('tbsp', 'volume', 15, undefined, 'tbsps?|tbs?|tbls?|tblsp|table ?spoons?|tablespoonfuls?'),
  flOz: define('fl oz', 'volume', 29.5735, 'us', String.raw`fl\.? ?oz|fluid ounces?`),
  cup: define('cup', 'volume', 240, 'us', 'c|cups?|cupfuls?'),
  pint: define('pint', 'volume', 568, undefined, 'pts?|pints?'),
  quart: define('quart', 'volume', 946, 'us', 'qts?|quarts?'),
  gallon: define('gallon', 'volume', 3785, 'us', 'gal|gallons?'),
  mm: define('mm', 'length', 1, 'metric', 'mm|millimet(?:re|er)s?'),
  cm: define('cm', 'length', 10, 'metric', 'cms?|centimet(?:re|er)s?'),
  inch: define('inch', 'length', 25.4, 'us', INCH),
};

export function isSpoon(unit: Unit | undefined): boolean {
  return unit === UNITS.tsp || unit === UNITS.dsp || unit === UNITS.tbsp;
}

const ALL = Object.values(UNITS);
const PATTERNS = ALL.map(({ spellings }) => new RegExp(`^(?:${spellings})$`, 'i'));

export const UNIT = `t|${ALL.map(({ spellings }) => spellings).join('|')}`;

/** The unit for a spelling that matched `UNIT`. */
export function readUnit(spelling: string): Unit {
  if (/^t$/i.test(spelling)) return spelling === 'T' ? UNITS.tbsp : UNITS.tsp;
  // "in" is the one spelling that needs its surroundings to match.
  return ALL[PATTERNS.findIndex((pattern) => pattern.test(spelling))] ?? UNITS.inch;
}

/** Things sold in a fixed size. */
export const CONTAINER =
  '(?:tin|can|jar|pack|packet|package|pkg|bag|bottle|carton|tub|pot(?! barley)|block|tube|sachet|envelope|container|bar|ball|punnet|sheet|roll)s?|(?:box|pouch)(?:es)?';

/** Words that count a food without measuring it: 2 cloves garlic. */
export const PORTION = anyOf({
  containers: CONTAINER,
  asGrown: '(?:clove|stick|stalk|rib|sprig|head|bulb|ear)s?',
  asCut: '(?:slice|piece|knob|cube|strip|rasher|wedge|chunk|square|log)s?',
  asTaken: '(?:handful|drop|scoop|spoon|spoonful|mug|dollop|shot)s?|(?:pinch|dash|splash|glass)(?:es)?',
  asMade: '(?:nest|portion|part|recipe)s?|quantit(?:y|ies)|(?:batch|bunch)(?:es)?|loaf|loaves',
});

/** Words that may stand between a number and its unit or portion. */
export const QUALIFIER =
  'heaped|heaping|level|rounded|scant|generous|good|packed|extra[- ]large|large|medium(?:[- ]sized?)?|small|(?:lg|lge|med|sm)\\.?|big|fat|thin|thick|whole|thumb[- ]sized?';
