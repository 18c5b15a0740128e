/** Grams in a 240ml cup, dry and level. Brown sugar is packed. */
const GRAMS_PER_CUP = Object.entries({
  '(?:(?:plain|all.purpose|ap|self.ra?ising|strong|bread|white|whole.?(?:meal|wheat)|spelt|00) )*flour': 125,
  '(?:(?:caster|castor|granulated|white|golden|superfine|cane|demerara) )*sugar': 200,
  '(?:(?:soft|light|dark) )*(?:brown|muscovado)(?: soft)? sugar': 215,
  '(?:icing|powdered|confectioner.?s.?) sugar|corn(?:flour|.?starch)': 120,
  '(?:(?:white|brown|basmati|jasmine|(?:long|short|medium).grain) )*rice': 185,
  '(?:(?:arborio|carnaroli|risotto|paella|pudding|sushi|or) )+rice|pearl barley': 200,
  '(?:(?:red|green|brown|puy|yellow|split) )*lentils|(?:yellow |green )?split peas': 190,
  '(?:(?:rolled|porridge|old.fashioned|jumbo|quick) )*oats': 90,
  '(?:unsweetened )?cocoa(?: powder)?': 85,
  '(?:(?:un)?salted )?butter': 227,
  'quinoa|couscous|semolina|(?:(?:dark|milk|white|semi.?sweet) )?chocolate chips': 170,
  'polenta|cornmeal|raisins|sultanas': 150,
  'ground almonds|almond flour': 100,
  '(?:(?:runny|clear) )?honey|golden syrup': 340,
  'maple syrup': 315,
  '(?:(?:smooth|crunchy|creamy) )?peanut butter': 255,
  '(?:(?:plain|natural|greek) )*yogh?urt': 245,
});

/** They do not change what a cupful weighs. */
const HARMLESS =
  /\b(?:of|dried|dry|uncooked|raw|cold|softened|melted|organic|unbleached|fine|pure|(?:firmly )?packed) /g;
/** "½ cup (1 stick) butter", "1 cup plus 2 tbsp flour" */
const MORE_OF_IT = /^ (?:\([^()]*\)|(?:plus|\+) \S+ t\w*sp\w*)/;
const NOT_DRY =
  /\b(?:(?:pre)?cooked|drained|leftover|steamed|boiled|soaked|tin(?:s|ned)?|can(?:s|ned)?|pouch|whipped)\b/i;

/**
 * Grams in a millilitre of a line's food. `words` is the line without its amount. The whole name must be known,
 * for rice flour and butter beans weigh nothing like rice and butter.
 */
export function densityOf(words: string): number | undefined {
  const [phrase = ''] = words
    .toLowerCase()
    .replace(MORE_OF_IT, '')
    .replace(/^\W+/, '')
    .split(/[,;:(]| (?:for|plus|to|at|[-–]) /);
  const name = phrase.replace(HARMLESS, '').trim();
  const grams = GRAMS_PER_CUP.find(([names]) => new RegExp(`^(?:${names})$`).test(name))?.[1];
  return grams && !NOT_DRY.test(words) ? grams / 240 : undefined;
}
