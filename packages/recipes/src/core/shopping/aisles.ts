import { anyOf } from '../anyOf';
import { foodWords } from '../foods/foodWords';

/** In the order of a walk round a shop. */
export const AISLES = [
  'Fruit and vegetables',
  'Bakery',
  'Chilled',
  'Meat and fish',
  'Tins and jars',
  'Pasta, rice and pulses',
  'Oils and sauces',
  'Herbs and spices',
  'Baking, nuts and dried fruit',
  'Drinks',
  'Frozen',
  'Anything else',
] as const;
export type Aisle = (typeof AISLES)[number];

const any = (kinds: Record<string, string>): RegExp => new RegExp(`\\b${anyOf(kinds)}\\b`);

/** The first rule that fits decides, so "peanut butter" and "garlic powder" come before "butter" and "garlic". */
const RULES: [Aisle, RegExp][] = [
  ['Frozen', /\b(?:frozen|ice cream)\b/],
  [
    'Tins and jars',
    any({
      preserved: 'tinned|canned|pickled|sun dried|adobo|caper|olive$',
      liquids: 'passata|puree|coconut (?:milk|cream)|stock|broth|bouillon',
      spreads: '(?:pea)?nut butter|jam|honey|tahini',
    }),
  ],
  [
    'Baking, nuts and dried fruit',
    any({
      flours: 'flour$|cornflour|cornstarch|breadcrumb|panko',
      raising: 'baking (?:powder|soda)|bicarbonate|cream of tartar|yeast',
      sweet: 'sugar$|syrup|cocoa|chocolate|vanilla|coconut$',
      seeds: '(?:sesame|pumpkin|sunflower|chia|poppy) seed',
      fruit: 'dried (?:apricot|fig|cranberry|fruit)|raisin|sultana|date',
      nuts: 'nut|almond|cashew|walnut|hazelnut|pecan|pistachio|peanut$',
    }),
  ],
  [
    'Oils and sauces',
    any({
      bottles: 'oil|vinegar|sauce|ketchup|tamari',
      jars: 'paste|mustard$|mayonnaise|harissa|miso|pesto|doubanjiang|fermented',
    }),
  ],
  [
    'Meat and fish',
    /^(?!.*\b(?:vegetarian|vegan|veggie|tomato)\b).*\b(?:beef|pork|lamb|chicken|turkey|duck|bacon|ham|chorizo|sausage|steak|mince|fish|salmon|cod|prawn|shrimp)\b/,
  ],
  [
    'Fruit and vegetables',
    /\b(?:fresh (?!pasta|mozzarella)\w+|(?:green|broad|runner|french) bean|pomegranate)\b/,
  ],
  [
    'Pasta, rice and pulses',
    any({
      pasta: 'pasta|spaghetti|linguine|tagliatelle|penne|rigatoni|fusilli|macaroni|orzo|lasagne|noodle',
      grains: 'rice|quinoa|couscous|bulgur|barley|oat$|polenta',
      pulses: 'lentil|dal|chana|chickpea|bean|split pea',
      others: 'dried \\w+ mushroom|tortilla chip',
    }),
  ],
  [
    'Herbs and spices',
    any({
      seasoning: 'salt|(?:black|white|cayenne) pepper|peppercorn',
      forms: 'ground|dried|powder|seed|flake|spice|seasoning|masala',
      spices:
        'paprika|cayenne|cumin|turmeric|cinnamon|nutmeg|cardamom|allspice|saffron|sumac|amchoor|anise|^clove',
      herbs: 'oregano|bay',
    }),
  ],
  ['Bakery', /\b(?:bread|flatbread|pitta|naan|tortilla|wrap|bun|roll|baguette|ciabatta|sourdough)\b/],
  [
    'Chilled',
    any({
      dairy: 'milk|buttermilk|butter|ghee|margarine|cream|creme|yoghurt',
      hardCheese: 'cheese|cheddar|gruyere|pecorino|monterey jack|parmesan',
      softCheese: 'feta|halloumi|paneer|mozzarella|ricotta|mascarpone',
      others: 'egg|tofu|tempeh|sausage|pastry|hummus',
    }),
  ],
  ['Drinks', /\b(?:wine|beer|cider|sherry|brandy|rum|gin|vodka|whiske?y|bitter$|coffee|tea)\b/],
  [
    'Fruit and vegetables',
    any({
      aromatics: 'onion|scallion|shallot|leek|garlic|ginger|lemongrass|chilli|jalapeno|celery|fennel',
      roots: 'potato|carrot|parsnip|swede|turnip|beetroot|radish|celeriac',
      greens: 'cabbage|kale|spinach|chard|lettuce|rocket|broccoli|cauliflower|sprout|asparagus',
      gourds: 'squash|pumpkin|courgette|cucumber',
      others: 'pepper|capsicum|tomato|aubergine|mushroom|okra|pea|sweetcorn|corn|avocado',
      fruit: 'lemon|lime|orange|apple|pear|banana|mango|plum|peach|grape|\\w*berry',
      herbs: 'leaf|herb|basil|parsley|coriander|mint|dill|chive|thyme|rosemary|sage|tarragon',
    }),
  ],
];

export function aisleOf(name: string, isTinned: boolean): Aisle {
  const words = foodWords(name).join(' ');
  return isTinned ? 'Tins and jars' : (RULES.find(([, rule]) => rule.test(words))?.[0] ?? 'Anything else');
}
