import { anyOf } from '../anyOf';
import { COUNTED } from './inflect';
import { CONTAINER, PORTION, QUALIFIER, SECOND_MEASURE } from './units';

const pattern = (source: string): RegExp => new RegExp(source, 'iu');

const HEDGES = 'about|approx|approximately|around|roughly|ca|up to|at least|an?|scant|generous|good|optional';
const PARTS = 'the|finely|freshly|grated|pared|squeezed|juice|zest|rind|peel|seeds|leaves|and|of|from';
const TIMES = 'sec(?:ond)?s?|min(?:ute)?s?|h(?:ou)?rs?|h|days?|nights?|weeks?|months?|years?|times';
const RATINGS = 'deg(?:ree)?s?|[cf]|per ?cent|proof|k?cal(?:orie)?s?|watts?|count|ct';
const VESSELS = 'tin|pan|dish|bowl|basin|mould|mold|pot|saucepan|ramekin|casserole|jar|can|oven';
const MAYBE_QUALIFIER = String.raw`(?:(?:${QUALIFIER})\s)?`;

const SOLD_BY_LENGTH = 'ginger|galangal|turmeric|cinnamon|cucumber|kombu|daikon';

/** What the words before a number say about it. */
export const BEFORE = {
  /** Nothing, or the likes of "about" and "juice of": the number opens the line. */
  opening: pattern(
    String.raw`^[^\p{L}\p{N}]*(?:(?:${HEDGES}|${PARTS}|makes|serves|yields?)[^\p{L}\p{N}]+)*$`,
  ),
  /** "cut into 8", "type 55", "pack of 6" */
  fixed: pattern(
    String.raw`\b(?:into(?: about)?|type|tipo|no\.?|number|size|grade|mark|gas|step|note|page|every|per|omega-?|(?:pack|packet|box|bag)(?:e?s)? of)\s*$|\d:$`,
  ),
  /** "plus 1", "(about 3", "Eggs: 2" */
  link: /(?:\b(?:plus|and|or|about|approx\.?|roughly|around|from|of|with|using)|[+&(,;:=~/|–—-]|[\s(][x×])\s*$/i,
  /** "20 x 30" */
  times: /\d\s?[x×]\s?$/,
  /** "for a 2lb tin" */
  purpose: /\b(?:a|an|the|for|in)\s$/i,
  /** "Ginger - 1 inch": the length is the amount. */
  soldByLength: pattern(String.raw`^(?:fresh )?(?:${SOLD_BY_LENGTH})(?: stick)?\s?[:–—-]\s?$`),
  each: /\beach (?:about |weighing )*$/i,
};

/** What the words after a number, or after its unit, say about it. */
export const AFTER = {
  /** "70%", "10 minutes", "5-spice", "half and half" */
  fixed: pattern(
    String.raw`^(?:\s*(?:[%°º℃℉]|(?:${TIMES}|${RATINGS}|spices?|up)\b)|-(?!ish)\p{L}|:\d|(?:st|nd|rd|th)\b| (?:and|&) half)`,
  ),
  /** "20 x 30cm", "9x13 pan" */
  dimensions: pattern(
    String.raw`^\s?(?:[x×]|by)\s?[\d.½]+\s?(?:(?:[x×]\s?[\d.]+\s?)?-?(?:cm|mm|in\b|inch|["″”])|(?:\p{L}+ ){0,2}(?:pan|dish|tray)\b)`,
  ),
  /** "2lb loaf tin" */
  vessel: pattern(String.raw`^\)?\s(?:(?!of |in |for |to |into )\p{L}+\s){0,2}(?:${VESSELS})(?:e?s)?\b`),
  /** "12 cup muffin tin", which nothing edible is called. */
  bakeware:
    /^\s(?:loaf|muffin|cake|baking|pie|pudding|bundt|ovenproof|gratin) (?:tin|pan|dish|basin|mou?ld|tray)\b/i,
  /** "5cm fresh ginger": the length is the amount. */
  soldByLength: pattern(String.raw`^(?:/\S+)?\s(?:of )?(?:(?:fresh|peeled|root) )*(?:${SOLD_BY_LENGTH})\b`),
  /** "12 oz beer" may be a weight or a volume. */
  drink:
    /^\s(?:of )?(?:\w+ )?(?:water|milk|juice|stock|broth|beer|wine|gin|rum|vodka|whiske?y|bourbon|tequila|vermouth|soda)(?:$|[,;]| \()/i,
  /** "75g rice per person" is the same for any number of people. */
  rate: /^[^,;()\d]{0,30}\b(?:(?<!as )per|for every|for each)\b/i,
  /** "a cup and a half", "two hundred": the number goes on. */
  moreNumber:
    /^ (?:and a (?:half|quarter)(?! (?:an? )?(?:tea|table|cup|ts|tb))|hundred|thousand(?! island))\b/i,
  /** "400g/14oz tin", "2cm piece" */
  holder: pattern(
    String.raw`^(?:${SECOND_MEASURE})?\)?\s${MAYBE_QUALIFIER}(?:${CONTAINER}|(?:piece|knob|chunk|stick|length|(?:pie|pastry|tart) (?:crust|shell|case))s?)\b`,
  ),
  /** "2 large tins" */
  containers: pattern(String.raw`^\)?\s${MAYBE_QUALIFIER}(?:${CONTAINER})\b`),
  /** "a ripe avocado" */
  countable: pattern(
    String.raw`^\s(?:(?:${QUALIFIER}|ripe|red|green|bay)\s)*(?:${PORTION}|${COUNTED}|dozen)(?:$|[,\s])`,
  ),
  /** "a good pinch" */
  vague: /^\s(?:\w+\s)?(?:pinch|dash|splash|drop|knob|dollop)\b/i,
  /** "Onions 2 large", "Garlic cloves 3, crushed" */
  clauseEnd: pattern(String.raw`^\s*(?:$|[,;()]|(?:${QUALIFIER}|${PORTION}|nos?|pcs?)\b)`),
  each: /^[^,;()\d]{0,20}\b(?:each|apiece|per|at a time)\b|^\)\s?each\b/i,
  total: /^[^,;()]{0,12}\b(?:total|in all|altogether)\b/i,
};

/** What stands between two numbers. */
export const BETWEEN = {
  /** "2 x 400g", "1 (400 g)", "1 14-ounce" */
  countAndSize: pattern(String.raw`^\s*${MAYBE_QUALIFIER}(?:[x×*]|[-–,]?|\((?:about |approx\.? |~)?)\s*$`),
  /** "400g/14oz", "400g (14oz" */
  twins: /^\s?(?:[/|]\s?|[([](?:about |approx\.? |~)?)$/,
};

/** From the number on: "2/3 carrots" may be two or three, and "1 500 g flour" one bag or a kilo and a half. */
export const DOUBTFUL_COUNT = new RegExp(
  `^${anyOf({
    eitherOr: String.raw`(?:2/3|3/4|4/5|5/6) \w+[^su]s\b`,
    spacedThousand: String.raw`1 \d{3}\s?(?:g|ml) \w+$|1 \d{3} (?:g|ml) (?!tin|can|jar|pack|bag|bo[tx]|carton|tub|pot|block)`,
    twoCounts: String.raw`\d+ \d+ [a-z]{4,}(?<!ounce|pound|gram|inch)\b`,
  })}`,
  'i',
);

/** "Heaped tsp cumin" may be one spoonful, or have lost its number. "A few cups" has none to scale. */
export const BARE_UNIT = pattern(
  String.raw`^(?:(?:a )?(?:couple(?: of)?|few) )?${MAYBE_QUALIFIER}(?:tsp|tbsp|teaspoon|tablespoon|cup)(?=s?\.? )`,
);

/** "80/20 mince", "16/20 prawns" */
export const GRADE = /^(?:0+|\d\d\/\d[05])$/;

/** A sentence of the method that is about one portion or batch of several. */
export const ABOUT_PORTIONS = /\b(?:each(?! side)|every|per|apiece|at a time|balls?|portions?|repeat)\b/i;
