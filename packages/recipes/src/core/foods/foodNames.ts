import { foodWords } from './foodWords';

const wordSet = (words: string): Set<string> => new Set(foodWords(words));

/** Two of these, one in the step and another in the list, make different foods. */
export const RIVALS = [
  'red green yellow white black brown orange',
  'fresh dried ground',
  'caster granulated icing powdered brown demerara',
  'sweet smoked',
  'juice zest',
  'yolk white',
].map(wordSet);

/** Before a food, these make another of it: "spring onion" is not the list's onion, nor "sesame oil" its oil. */
export const SPECIFIES = wordSet(
  `sour soured whipped ice spring green sweet bell icing powdered brown peanut almond coconut olive sesame soy cream
  cottage goat finishing flaky`,
);

/** They describe a food, and never name one alone. */
export const DESCRIPTIONS = wordSet(
  `a the and or of in with other plus large medium small big fresh dried ground whole hot cold warm boiling frozen raw
  ripe firm soft hard thick thin fine light dark red green yellow white black brown golden sweet plain extra virgin baby
  ready vegan vegetarian vegetable style italian long flat dry mature double single little spring baking cooking eating
  floury waxy crusty curly good quality all purpose free range heavy sour coarse lean boneless skinless optional more
  cup half some any your choice taste serve garnish top pan dish bowl heat mixture ingredient roast fry`,
);

/** The shape in which a food is sold. A step may leave it out: "the cumin", "the bay". */
export const FORMS = wordSet(
  `powder seed leaf flake extract essence sprig stick stalk rib pod clove piece slice chunk cube floret head bulb root
  thread strand kernel half wedge sheet chop`,
);

/** A step may name the cut or the animal. */
const CUTS = wordSet('breast thigh fillet steak shoulder butt loin wing');

/** A step may take these from a whole food: "the lemon zest". */
export const PARTS = wordSet('juice zest rind peel yolk white');

/** Alone, these name what is being made: "stir the sauce", "add to the masala". */
const DISHES = wordSet(
  `sauce paste masala curry mix mixture blend dough batter dressing filling topping soup seasoning spice glaze
  marinade gravy syrup puree liquid base crumb fat meat salad`,
);

/** After a food, these make something else of it: "the onion mixture", "pasta water", "coconut milk". */
export const MAKES_ANOTHER = new Set([
  ...DISHES,
  ...wordSet(
    `water oil cheese stock broth milk cream butter flour sugar vinegar powder salt cooker pan pot tin dish bowl tray peeler
    press grater masher mill paper layer ball patty cake size sized shape shaped soaking cooking brine dripping`,
  ),
]);

/** Names that stand without their noun: "the soy", "the porcini". */
const VARIETIES = wordSet(
  `soy tamari worcestershire tabasco sriracha hoisin harissa miso tahini gochujang chipotle tamarind balsamic dijon
  cayenne porcini shiitake basmati arborio panko cheddar parmesan parmigiano pecorino mozzarella feta gruyere ricotta
  mascarpone cannellini pitta naan ciabatta romaine maple cashew pistachio pecan spaghetti penne macaroni linguine
  fettuccine tagliatelle rigatoni fusilli farfalle orzo udon soba filo phyllo chorizo jalapeno serrano poblano habanero butternut bicarbonate`,
);

const KINDS = Object.entries({
  pasta: /\b(?:spaghetti|linguine|tagliatelle|fettuccine|penne|rigatoni|fusilli|macaroni|orzo|ditalini)$/,
  cheese: /\b(?:cheddar|parmesan|pecorino|gruyere|mozzarella|feta)$/,
  bread: /\b(?:ciabatta|baguette|sourdough)$/,
  nut: /\b(?:almond|cashew|walnut|hazelnut|pecan|pistachio|peanut)$/,
  stock: /\bbroth$/,
  broth: /\bstock$/,
});

/** These are not a kind of their noun, so a step's plain "salt" or "butter" is something else. */
const COMPOUND =
  /\b(?:(?:garlic|celery|onion) salt|(?:peanut|almond|nut|apple) butter|ice cream|(?:rose|blossom|coconut) water)$/;

/** "Capers in brine", "pears peeled and cored" */
const REMARK = / in .*|(?<=[^e]\w|e[^d]) (?:\w+ly )?\w+[^e]ed(?: (?:and|into)\b.*)?$/;

/** How well a name fits. Only the best fits are candidates. */
const FIT = { loose: 1, close: 2 };

/** Each way in which a step might name a food, and how well it fits. Its words are run together: "corn starch" is cornstarch. */
export function namesFor(food: string): Map<string, number> {
  const names = new Map<string, number>();
  const add = (words: string[], fit: number): void => {
    const name = words.join('');
    const isVague = words.every((word) => DESCRIPTIONS.has(word) || /[^e]ed$|ly$|^\d/.test(word));
    if (!isVague) names.set(name, Math.max(fit, names.get(name) ?? 0));
  };

  const choices = food
    .replace(REMARK, '')
    .split(/ (?:or|and|&) |\//i)
    .map((choice) => foodWords(choice).slice(-8));
  for (const words of choices) {
    const last = words.at(-1) ?? '';
    // In "chicken or vegetable stock", the first is no food of its own.
    const isShared =
      words !== choices.at(-1) &&
      words.length === 1 &&
      MAKES_ANOTHER.has(choices.at(-1)?.slice(1).at(-1) ?? '') &&
      !MAKES_ANOTHER.has(last);
    if (isShared) {
      add([last, choices.at(-1)?.at(-1) ?? ''], FIT.close);
      continue;
    }
    const stem =
      words.length > 1 && [FORMS, PARTS, CUTS].some((set) => set.has(last)) ? words.slice(0, -1) : words;
    words.forEach((word, from) => {
      const isNoun = from === words.length - 1 && from > 0;
      if (isNoun && COMPOUND.test(words.join(' '))) return;
      if (!(isNoun && (DISHES.has(word) || FORMS.has(word) || (PARTS.has(word) && word !== 'yolk'))))
        add(words.slice(from), FIT.close);
      const short = stem.slice(from);
      if (short.length > 1 || !DISHES.has(word))
        add(short, /powder|flake/.test(last) || PARTS.has(last) ? FIT.loose : FIT.close);
      if (last === 'zest') for (const same of ['rind', 'peel']) add([...short, same], FIT.close);
      if (VARIETIES.has(word)) add([word], FIT.close);
    });
    for (const [kind, members] of KINDS) if (members.test(words.join(' '))) add([kind], FIT.close);
  }
  return names;
}
