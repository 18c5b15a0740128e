import { foldText, type Problem } from '@site/primitives/core';
import { anyOf } from '../anyOf';
import { ALLERGENS, type Allergen, type Recipe } from '../recipe';

interface Sign {
  words: RegExp;
  /** Phrases that hold one of the words and are something else. */
  except?: RegExp;
}

const sign = (words: string, except?: string): Sign => ({
  words: new RegExp(`\\b(?:${words})(?:e?s)?\\b`),
  except: except ? new RegExp(`\\b(?:${except})`, 'g') : undefined,
});

const PLANT = '(?:vegan|plant-based|plant|dairy-free|non-dairy|egg-free)[^,]*';
const MEATLESS = `(?:vegetarian|veggie|meat-free|meatless|mushroom|soya?)[^,]*|${PLANT}`;

const SIGNS: Record<Allergen, Sign> = {
  celery: sign('celery|celeriac|stock|bouillon', 'celery-free[^,]*'),
  crustaceans: sign('prawn|shrimp|crab|lobster|crayfish', MEATLESS),
  egg: sign('egg|yolk|mayonnaise|mayo|meringue', `${PLANT}|flax eggs?`),
  fish: sign('fish|anchovy|anchovie|salmon|tuna|cod|haddock|sardine|mackerel|trout|worcestershire', MEATLESS),
  gluten: sign(
    anyOf({
      grains: 'flour|wheat|couscous|bulgur|freekeh|barley|rye|spelt|semolina|seitan|oat',
      baked: 'bread|breadcrumb|panko|sourdough|baguette|ciabatta|bun|pastry|filo',
      flatbreads: 'flatbread|pitta|pita|naan|tortilla|wrap',
      longPasta: 'spaghetti|linguine|tagliatelle|pappardelle|noodle',
      otherPasta: 'pasta|penne|rigatoni|fusilli|macaroni|orzo|ditalini|lasagne|gnocchi',
      brewed: 'beer|ale|soy sauce|hoisin|doubanjiang|chilli bean (?:paste|sauce)|shaoxing',
    }),
    'gluten-free[^,]*|(?:gram|chickpea|rice|corn|almond|coconut|potato|buckwheat|tapioca) (?:flour|noodle|tortilla)s?|tortilla chips',
  ),
  lupin: sign('lupin'),
  milk: sign(
    'milk|buttermilk|butter|ghee|cream|creme fraiche|yogh?urt|cheese|cheddar|parmesan|pecorino|gruyere|gouda|feta|halloumi|paneer|mozzarella|ricotta|mascarpone',
    `${PLANT}|(?:coconut|oat|soya?|almond|rice|peanut|cashew|nut|cocoa) (?:milk|cream|yogh?urt|butter)|butter (?:bean|lettuce)|cream of tartar`,
  ),
  molluscs: sign('mussel|clam|oyster|scallop|squid|octopus', `oyster mushroom|${MEATLESS}`),
  mustard: sign('mustard|dijon'),
  nuts: sign('nut|almond|cashew|walnut|hazelnut|pecan|pistachio|macadamia|marzipan', 'pine nut|nut-free'),
  peanuts: sign('peanut|groundnut'),
  sesame: sign("sesame|tahini|hummus|houmous|za'atar"),
  soya: sign('soya?|soybean|tofu|tempeh|miso|tamari|edamame|hoisin|doubanjiang|chilli bean (?:paste|sauce)'),
  sulphites: sign('wine|sherry|vermouth|balsamic|cider|dried apricot', 'rice wine'),
};

const MEAT = sign(
  'beef|pork|lamb|veal|venison|chicken|turkey|duck|bacon|ham|pancetta|chorizo|salami|sausage|lard|suet|gelatine?',
  `${MEATLESS}|duck eggs?|lamb's lettuce|beef tomato|vegetable suet`,
);
const HONEY = sign('honey');

function shows({ words, except }: Sign, ingredient: string): boolean {
  const text = foldText(ingredient);
  return words.test(except ? text.replace(except, '') : text);
}

/** The allergens that an ingredient's name gives away. It cannot see what a maker puts in a jar. */
export function evidentAllergens(ingredient: string): Allergen[] {
  return ALLERGENS.filter((allergen) => shows(SIGNS[allergen], ingredient));
}

/** The strictest diet that an ingredient evidently suits. */
export function evidentDiet(ingredient: string): Recipe['diet'] {
  if ([MEAT, SIGNS.fish, SIGNS.crustaceans, SIGNS.molluscs].some((kind) => shows(kind, ingredient)))
    return undefined;
  return [SIGNS.milk, SIGNS.egg, HONEY].some((kind) => shows(kind, ingredient)) ? 'vegetarian' : 'vegan';
}

/** Warns of each ingredient that contradicts the diet or allergens that the recipe declares. */
export function checkTags(
  { diet, allergens }: Pick<Recipe, 'diet' | 'allergens'>,
  ingredients: { text: string; line: number }[],
): Problem[] {
  return ingredients.flatMap(({ text, line }) => {
    const unlisted = allergens
      ? evidentAllergens(text).filter((allergen) => !allergens.includes(allergen))
      : [];
    const messages = unlisted.map(
      (allergen) => `"${text}" usually contains ${allergen}, which is not among the allergens.`,
    );
    if (diet && ![diet, 'vegan'].includes(evidentDiet(text) ?? '')) {
      messages.push(`"${text}" is not usually ${diet}, but the recipe says that it is.`);
    }
    return messages.map((message) => ({ line, message, severity: 'warning' as const }));
  });
}
