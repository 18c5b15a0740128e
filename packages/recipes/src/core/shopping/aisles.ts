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

const any = (words: string): RegExp => new RegExp(`\\b(?:${words})\\b`);

/** The first rule that fits decides, so "peanut butter" and "garlic powder" come before "butter" and "garlic". */
const RULES: [Aisle, RegExp][] = [
  ['Frozen', any('frozen|ice cream')],
  [
    'Tins and jars',
    any(
      'tinned|canned|pickled|passata|puree|coconut (?:milk|cream)|(?:pea)?nut butter|jam|honey|caper|olive$|tahini|stock|broth|bouillon|sun dried|adobo',
    ),
  ],
  [
    'Baking, nuts and dried fruit',
    any(
      'flour$|cornflour|cornstarch|sugar$|syrup|baking (?:powder|soda)|bicarbonate|cream of tartar|yeast|cocoa|chocolate|vanilla|coconut$|breadcrumb|panko|(?:sesame|pumpkin|sunflower|chia|poppy) seed|dried (?:apricot|fig|cranberry|fruit)|raisin|sultana|date|nut|almond|cashew|walnut|hazelnut|pecan|pistachio|peanut$',
    ),
  ],
  [
    'Oils and sauces',
    any(
      'oil|vinegar|sauce|paste|mustard$|ketchup|mayonnaise|harissa|miso|tamari|pesto|doubanjiang|fermented',
    ),
  ],
  [
    'Meat and fish',
    /^(?!.*\b(?:vegetarian|vegan|veggie|tomato)\b).*\b(?:beef|pork|lamb|chicken|turkey|duck|bacon|ham|chorizo|sausage|steak|mince|fish|salmon|cod|prawn|shrimp)\b/,
  ],
  [
    'Fruit and vegetables',
    any('fresh (?!pasta|mozzarella)\\w+|(?:green|broad|runner|french) bean|pomegranate'),
  ],
  [
    'Pasta, rice and pulses',
    any(
      'pasta|spaghetti|linguine|tagliatelle|penne|rigatoni|fusilli|macaroni|orzo|lasagne|noodle|rice|quinoa|couscous|bulgur|barley|oat$|polenta|lentil|dal|chana|chickpea|bean|split pea|dried \\w+ mushroom|tortilla chip',
    ),
  ],
  [
    'Herbs and spices',
    any(
      'salt|(?:black|white|cayenne) pepper|peppercorn|ground|dried|powder|seed|flake|spice|seasoning|masala|paprika|cayenne|cumin|turmeric|cinnamon|nutmeg|cardamom|allspice|saffron|sumac|amchoor|oregano|anise|bay|^clove',
    ),
  ],
  ['Bakery', any('bread|flatbread|pitta|naan|tortilla|wrap|bun|roll|baguette|ciabatta|sourdough')],
  [
    'Chilled',
    any(
      'milk|buttermilk|butter|ghee|margarine|cream|creme|yoghurt|cheese|cheddar|gruyere|pecorino|monterey jack|parmesan|feta|halloumi|paneer|mozzarella|ricotta|mascarpone|egg|tofu|tempeh|sausage|pastry|hummus',
    ),
  ],
  ['Drinks', any('wine|beer|cider|sherry|brandy|rum|gin|vodka|whiske?y|bitter$|coffee|tea')],
  [
    'Fruit and vegetables',
    any(
      'onion|shallot|leek|garlic|ginger|chilli|jalapeno|pepper|capsicum|tomato|potato|carrot|parsnip|swede|turnip|beetroot|radish|celery|celeriac|fennel|squash|pumpkin|courgette|aubergine|cucumber|mushroom|cabbage|kale|spinach|chard|lettuce|rocket|broccoli|cauliflower|sprout|asparagus|okra|pea|sweetcorn|corn|avocado|lemon|lime|orange|apple|pear|banana|mango|plum|peach|grape|\\w*berry|leaf|herb|basil|parsley|coriander|mint|dill|chive|thyme|rosemary|sage|tarragon|lemongrass|scallion',
    ),
  ],
];

export function aisleOf(name: string, isTinned: boolean): Aisle {
  const words = foodWords(name).join(' ');
  return isTinned ? 'Tins and jars' : (RULES.find(([, rule]) => rule.test(words))?.[0] ?? 'Anything else');
}
