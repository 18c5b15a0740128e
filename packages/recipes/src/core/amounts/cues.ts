import { anyOf } from '../anyOf';
import { COUNTED } from './inflect';
import { CONTAINER, PORTION, QUALIFIER, UNIT } from './units';

const pattern = (source: string): RegExp => new RegExp(source, 'iu');

const HEDGES = 'about|approx|approximately|around|roughly|ca|up to|at least|an?|scant|generous|good|optional';
const PARTS = 'the|finely|freshly|grated|pared|squeezed|juice|zest|rind|peel|seeds|leaves|and|of|from';
const TIMES = 'sec(?:ond)?s?|min(?:ute)?s?|h(?:ou)?rs?|h|days?|nights?|weeks?|months?|years?|times';
const RATINGS = 'deg(?:ree)?s?|[cf]|per ?cent|proof|k?cal(?:orie)?s?|watts?|count|ct';
const VESSELS =
  'tin|pan|dish|bowl|basin|mould|mold|pot|saucepan|ramekin|casserole|jar|can|oven|measure|scoop|ladle';
const MAYBE_QUALIFIER = String.raw`(?:(?:${QUALIFIER})\s)?`;

const CUTS = '(?:fill?et|steak|breast|chop|thigh|leg|shank|cutlet|burger|portion|piece|loin|tail)s';
const SOLD_BY_LENGTH = 'ginger|galangal|turmeric|cinnamon|cucumber|kombu|daikon';

/** What the words before a number say about it. */
export const BEFORE = {
  /** Nothing, or the likes of "about" and "juice of": the number opens the line. */
  opening: pattern(
    String.raw`^[^\p{L}\p{N}]*(?:(?:${HEDGES}|${PARTS}|makes|serves|yields?)[^\p{L}\p{N}]+)*$`,
  ),
  /** "type 55", "p. 42", "pack of 6" */
  fixed: pattern(
    String.raw`\b(?:type|tipo|no\.?|number|size|grade|mark|gas|steps?|notes?|tips?|see \p{L}+|pages?|pp?\.?|pg\.?|chapter|vol\.?|every|per|omega-?|(?:pack|packet|package|box|bag)(?:e?s)? of)\s*$|\d:$`,
  ),
  /** "cut into 8", "split in 2" */
  cut: /\b(?:into|(?:cut|split|sliced|torn|broken|divided|folded|chopped)(?: \w+)? in|(?<=, )in)(?: about| approx\.?| roughly)? $/i,
  /** "plus 1 tsp", "soaked in 100ml": more to measure out, and no remark on what went before. */
  addition: /(?:\b(?:plus|and|or|in|with)|[+&]) (?:about |an? )?$/i,
  /** "plus 1", "(about 3", "Eggs: 2" */
  link: /(?:\b(?:plus|and|or|about|approx\.?|approximately|roughly|around|from|of|with|using|use|substitute|need|least|up to|extra|additional|another|usually|preferably|total|totall?ing|reserve|reserving)|[+&([,;:=~/|–—-]|[\s()][x×])\s*$/i,
  /** "20 x 30", and "1cm/½", which has lost its inch */
  times: /\d\s?[x×]\s?$|\d ?[cm]m\/$/,
  /** "for a 2lb tin" */
  purpose: /\b(?:a|an|the|for|in)\s$/i,
  /** "Ginger - 1 inch": the length is the amount. */
  soldByLength: pattern(String.raw`^(?:fresh )?(?:${SOLD_BY_LENGTH})(?: stick)?\s?[:–—-]\s?$`),
  each: /\beach (?:\w+ ){0,4}(?:approx\. )?$/i,
};

/** What the words after a number, or after its unit, say about it. */
export const AFTER = {
  /** "70%", "10 minutes", "5-spice", "half and half" */
  fixed: pattern(
    String.raw`^(?:\s*(?:[%°º℃℉]|(?:${TIMES}|${RATINGS}|spices?|up)\b(?!-old))|-(?!ish|${QUALIFIER})\p{L}|:\d|(?:st|nd|rd|th)\b| (?:and|&) half)`,
  ),
  /** "2 day old rolls" may be two rolls, and "3 minute steaks" three steaks. */
  timeOrName: pattern(String.raw`^ (?:${TIMES}) \p{L}`),
  /** "20 x 30cm", "9x13 pan" */
  dimensions: pattern(
    String.raw`^(?:[\s-]{0,2}(?:[x×]|by)[\s-]?[\d./¼-¾⅛ ]+){1,2}(?:-?(?:cm|mm|in\b|inch|["″”])|(?:\p{L}+ ){0,2}(?:pan|dish|tray)\b)`,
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
    String.raw`^\)?[\s-]${MAYBE_QUALIFIER}(?:(?:long|wide) )?(?:${CONTAINER}|(?:piece|knob|chunk|stick|length|(?:pie|pastry|tart) (?:crust|shell|case))s?)\b`,
  ),
  /** "2 large tins" */
  containers: pattern(String.raw`^\)?\s${MAYBE_QUALIFIER}(?:${CONTAINER})\b(?!-)`),
  /** "4 salmon fillets (150g)" may give the weight of one or of all. */
  cuts: pattern(String.raw`^[^,;(]*\b${CUTS}\b`),
  /** "½ (2ml) tsp salt" */
  strayUnit: pattern(String.raw`^\) (?:${UNIT}) `),
  /** "Chickpeas (400g) x2" */
  multiplier: /^[^\d,;]{0,30}(?<![a-z])[x×]\s?$/i,
  /** "a ripe avocado" */
  countable: pattern(
    String.raw`^\s(?:(?:${QUALIFIER}|ripe|red|green|bay)\s)*(?:${PORTION}|${COUNTED}|dozen)(?:$|[,\s])`,
  ),
  /** "a good pinch" */
  vague: /^\s(?:\w+\s)?(?:pinch|dash|splash|drop|knob|dollop)\b/i,
  /** "Onions 2 large", "Garlic cloves 3, crushed" */
  clauseEnd: pattern(String.raw`^\s*(?:$|[,;()]|(?:${QUALIFIER}|${PORTION}|nos?|pcs?)\b)`),
  each: /^[^,;()\d]{0,20}(?:\b(?:each(?! of| \w+(?: \w+)?(?:,| and) )|apiece|ea|per|at a time|to (?:the|a) (?:pound|lb))\b)|^\)\s?each\b/i,
  total: /^[^,;()]{0,12}\b(?:total|in all|altogether)\b/i,
};

/** What stands between a count and a size: "2 x 400g", "1 (400 g)", "1 14-ounce". */
export const COUNT_AND_SIZE = pattern(
  String.raw`^\s*${MAYBE_QUALIFIER}(?:[x×*]/?|[-–,]?|(?:[x×] )?[([](?:about |approx\.? |~)?)\s*$`,
);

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

/** "Small bunch dill", "tin of tomatoes": there is one of them. */
export const ONE_PORTION = pattern(
  String.raw`^(?:(?:${QUALIFIER}|very) )*(?:handful|bunch|sprig|(?:head|clove|stick|slice|tin|can|jar|pack|packet|bag) of) `,
);

/** "A pinch of salt", "a few leaves": an amount, with no number to multiply. */
export const VAGUE_AMOUNT = pattern(
  String.raw`^(?:an? )?(?:(?:${QUALIFIER}|tiny) )*(?:few|couple|several|squeeze|pinch|dash|splash|knob|dollop|glug|drop of)\b`,
);

/** "80/20 mince", "16/20 prawns" */
export const GRADE = /^(?:0+|\d\d\/\d[05])$/;
