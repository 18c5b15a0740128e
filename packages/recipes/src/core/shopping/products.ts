import { anyOf } from '../anyOf';
import { foodWords } from '../foods/foodWords';
import { aisleOf, type Aisle } from './aisles';

/** A thing on a shop's shelf, however a recipe names it. */
export interface Product {
  /** The same for all its names. */
  key: string;
  /** As the recipe has it, less what the cook does to it. */
  name: string;
  aisle: Aisle;
  /** "large" */
  size?: string;
  /** What is used of it: an egg's "yolk", a lemon's "juice", a herb's "sprig". */
  part?: string;
}

const SIZE =
  /\b(?:extra[- ]large|large|medium|small|big)(?:[- ]sized?)?\b(?!-| (?:curd|grain|ground|or|to)\b)/i;
const PREPARATION = new RegExp(
  String.raw`(?<![\p{L}-])${anyOf({
    manner: 'very|finely|roughly|thinly|coarsely|freshly|lightly|firmly|loosely|tightly',
    cut: 'chopped|diced|sliced|grated|shredded|cubed|peeled|torn|halved|quartered|crumbled|mashed|julienned',
    onlyOfVegetables:
      '(?:minced|crushed|pressed)(?= (?:fresh )?(?:garlic|ginger|onion|shallot|parsley|cilantro))',
    state:
      'softened|melted|beaten|sifted|packed|heaped|heaping|level|divided|uncooked|cold|chilled|lukewarm|warm',
    heat: '(?:hot|boiling)(?= (?:\\w+ )?(?:stock|broth|milk))|room[- ]temp(?:erature)?',
    vague:
      '^(?:a |tiny )*(?:drizzle|sprinkle|squeeze|bit|touch|glug|lots|plenty|handfull|spray)(?: of)?(?= )',
    praise: 'ripe|(?:good|best|high)[- ]quality|optional|additional|more',
  })}(?![\p{L}-])(?:,| and(?= \w+ed ))?`,
  'giu',
);
const TINNED = /\b(?:tinned|canned)\b/i;
const HERB = 'basil|mint|sage|thyme|rosemary|parsley|coriander|cilantro|dill|tarragon|oregano';
const PARTS = [
  /^(eggs?) (yolk|white)s?$/i,
  /^(?:fresh |squeezed )*(lemon|lime)s? (juice|zest)$/i,
  /^(?:fresh )?(orange)s? (zest)$/i,
  new RegExp(`^(.*\\b(?:${HERB}|lettuce|spinach)) (sprig|lea(?:f|ve))s?$`, 'i'),
];

/** Rewrites of a name's `foodWords`, in order. Only names for the very same purchase belong here. */
const SAME: [RegExp, string][] = [
  [/\bfresh (?!pasta|mozzarella|yeast|egg \w)|\b(?:organic|raw) |\bfree range |\bpure /g, ''],
  [/\b(?:scallion|green onion|salad onion)\b/, 'spring onion'],
  [/\b(?:yellow|brown) onion\b/, 'onion'],
  [/\bbell ?pepper\b/, 'pepper'],
  [/^bayleaf$/, 'bay leaf'],
  [/^whole (?=(?:\w+ )?(?:seed|peppercorn)$|(?:carrot|egg|onion|lemon|lime)$)/, ''],
  [/^dry (?!\w* ?(?:wine|sherry|cider|mustard))/, 'dried '],
  [/^(?:dry|ground) mustard$/, 'mustard powder'],
  [/^(cumin|coriander|ginger|cinnamon|turmeric) powder$/, 'ground $1'],
  [/\bapple cider vinegar\b/, 'cider vinegar'],
  [/\b(chilli|jalapeno|serrano|habanero|poblano|cayenne) pepper$/, '$1'],
  [/^(?:all purpose |ap |white |plain white )?flour$/, 'plain flour'],
  [/^(?:white |granulated |granulated white |white granulated )sugar$/, 'sugar'],
  [/\b(?:powdered|confectioner(?: s)?) sugar\b/, 'icing sugar'],
  [/\bsuperfine sugar\b/, 'caster sugar'],
  [/\bcorn ?starch\b/, 'cornflour'],
  [/\bheavy (?:whipping )?cream\b/, 'double cream'],
  [/\bsour cream\b/, 'soured cream'],
  [/\bbicarbonate of soda\b/, 'baking soda'],
  [/\bbread crumb\b/, 'breadcrumb'],
  [/\bchickpea bean\b/, 'chickpea'],
  [/\bbroth\b/, 'stock'],
  [/\bmayo\b/, 'mayonnaise'],
  [/\bshrimp\b/, 'prawn'],
  [/\bbeet\b/, 'beetroot'],
  [/\bginger ?root\b|\broot ginger\b/, 'ginger'],
  [/\b(?:flat leaf|italian) parsley\b/, 'parsley'],
  [/^(?:crushed )?red (?:pepper|chilli) flake$/, 'chilli flake'],
  [/^(?:table|fine|fine sea) salt$/, 'salt'],
  [/^(?:(?:ground|cracked) )+(?:black )?pepper$/, 'black pepper'],
  [/^ground (cumin|cinnamon|turmeric|nutmeg|allspice|paprika|cayenne|white pepper)$/, '$1'],
  [/^dried ((?:\w+ )?lentil|oregano|bay leaf|breadcrumb)$/, '$1'],
  [/\b(cheddar|parmesan|mozzarella|feta|ricotta|gruyere|gouda|halloumi|mascarpone|jack) cheese$/, '$1'],
  [/\b(cashew|pecan|pistachio) nut$/, '$1'],
];

interface Bought {
  isTinned: boolean;
  /** By number, and not by spoon or to taste. */
  isCounted: boolean;
}

export function productOf(written: string, { isTinned, isCounted }: Bought): Product {
  const tinned = isTinned || TINNED.test(written);
  // Tomatoes are sold chopped, in tins. Fresh ones are "tomatoes, chopped".
  const isSoldCut = /\b(?:chopped|diced) tomatoes/i.test(written) && (tinned || !isCounted);
  const size = SIZE.exec(written)?.[0].toLowerCase();
  const whole =
    (isSoldCut ? written : written.replace(PREPARATION, ''))
      .replace(SIZE, '')
      .replace(/\s+/g, ' ')
      .replace(/^(?:[\s,]|and |or )+|(?:[\s,]| and| or)+$/g, '') || written;
  const [, name = whole, part] = PARTS.map((pattern) => pattern.exec(whole)).find(Boolean) ?? [];

  const plain = foodWords(name.replace(TINNED, '')).join(' ');
  const isSpice = plain === 'pepper' && !isCounted && !/s$/i.test(name);
  const same = SAME.reduce((words, [from, to]) => words.replace(from, to), isSpice ? 'black pepper' : plain);
  const isFreshHerb = /\bfresh (?:oregano|marjoram)/.test(plain);
  const aisle = isFreshHerb ? 'Fruit and vegetables' : aisleOf(same, tinned);
  const form = isFreshHerb ? ', fresh' : aisle === 'Tins and jars' ? ', tinned' : '';
  return {
    key: (same || name) + form,
    name,
    aisle,
    size,
    part: part?.toLowerCase().replace('leave', 'leaf'),
  };
}
