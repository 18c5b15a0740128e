import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { adjustIngredient, adjustStep } from './adjust';
import { amountsToScale, readAmounts } from './readAmounts';
import { scaleLine } from './scale';
import { describeYield, yieldMeasure } from './yields';

describe('scaleLine', () => {
  it.each([
    ['150g lentils', 3, '450g lentils'],
    ['1 sm. can pineapple', 2, '2 sm. cans pineapple'],
    ['Cinnamon - 1 inch', 2, 'Cinnamon - 2 inches'],
    ['175g rice', 1 / 3, '58g rice'],
    ['5g yeast', 0.5, '2.5g yeast'],
    ['1.2 litres stock', 0.5, '0.6 litres stock'],
    ['2,5 dl cream', 1.5, '3,75 dl cream'],
    ['1,200 g flour', 2, '2,400 g flour'],
    ['1 000 g flour', 0.5, '500 g flour'],
    ['.5 tsp salt', 3, '1.5 tsp salt'],
    ['1¼ tsp salt', 2, '2½ tsp salt'],
    ['1 ½ cups rice', 0.5, '¾ cup rice'],
    ['1-1/2 cups milk', 2, '3 cups milk'],
    ['1 and 1/2 cups milk', 2, '3 cups milk'],
    ['1⁄3 cup oil', 2, '⅔ cup oil'],
    ['⅛ tsp mace', 0.5, '1/16 tsp mace'],
    ['1 tablespoon honey', 2, '2 tablespoons honey'],
    ['1 level tsp cumin', 3, '3 level tsp cumin'],
    ['8 oz. cream cheese', 2, '16 oz. cream cheese'],
    ['~200ml water', 2, '~400ml water'],
  ])('scales the measure in %s by %d', (line, factor, expected) => {
    expect(scaleLine(line, factor)).toBe(expected);
  });

  it.each([
    ['1-2 chillies', 2, '2-4 chillies'],
    ['½–1 tsp sugar', 2, '1–2 tsp sugar'],
    ['2 or 3 leeks', 2, '4 or 6 leeks'],
    ['50g/1¾oz butter', 2, '100g/3½oz butter'],
    ['1 cup (120g) flour', 0.5, '½ cup (60g) flour'],
    ['226 g (2 sticks) butter', 0.5, '113 g (1 stick) butter'],
    ['900 g (4-5) apples', 2, '1800 g (8-10) apples'],
    ['1lb 10oz swede', 2, '3lb 4oz swede'],
    ['1 lb 4 oz swede', 0.5, '10 oz swede'],
    ['1 egg, plus 1 yolk', 2, '2 eggs, plus 2 yolks'],
    ['1 stock cube dissolved in 300ml water', 2, '2 stock cubes dissolved in 600ml water'],
    ['1 large onion (about 200g)', 2, '2 large onions (about 400g)'],
  ])('scales every amount in %s by %d', (line, factor, expected) => {
    expect(scaleLine(line, factor)).toBe(expected);
  });

  it.each([
    ['3 x 227g tins pineapple', 2, '6 x 227g tins pineapple'],
    ['2x400g tins beans', 0.5, '1x400g tin beans'],
    ['1 × 400g/14oz tin beans', 2, '2 × 400g/14oz tins beans'],
    ['1 (15 oz) jar salsa', 3, '3 (15 oz) jars salsa'],
    ['1 14-ounce can tomatoes', 2, '2 14-ounce cans tomatoes'],
    ['1 can (15 oz) beans', 2, '2 cans (15 oz) beans'],
    ['400g tin tomatoes', 2, '2 x 400g tins tomatoes'],
    ['a 400ml tin of coconut milk', 2, '2 x 400ml tins of coconut milk'],
    ['3cm piece of ginger', 2, '2 x 3cm pieces of ginger'],
    ['2 aubergines (about 300g each)', 2, '4 aubergines (about 300g each)'],
    ['8 10-inch tortillas', 0.5, '4 10-inch tortillas'],
    ['1 lemon, cut into 8 wedges', 2, '2 lemons, cut into 8 wedges'],
    ['500g squash, in 2cm cubes', 2, '1000g squash, in 2cm cubes'],
    ['250ml milk at 40°C', 2, '500ml milk at 40°C'],
    ['100g beans, soaked for 8 hours', 2, '200g beans, soaked for 8 hours'],
    ['300g 00 flour', 2, '600g 00 flour'],
    ['1 pack of 6 buns', 2, '2 packs of 6 buns'],
    ['1/4 of a 400g tin beans', 2, '½ of a 400g tin beans'],
    ['2 tbsp 2% milk', 2, '4 tbsp 2% milk'],
    ['10g butter, for a 2lb loaf tin', 2, '20g butter, for a 2lb loaf tin'],
  ])('keeps the size in %s, scaled by %d', (line, factor, expected) => {
    expect(scaleLine(line, factor)).toBe(expected);
  });

  it.each([
    ['1 red chilli', 2, '2 red chillies'],
    ['2 tomatoes, diced', 0.5, '1 tomato, diced'],
    ['1 clove garlic', 2, '2 cloves garlic'],
    ['1 small bunch of dill', 2, '2 small bunches of dill'],
    ['4 curry leaves', 0.25, '1 curry leaf'],
    ['1 lemon or lime', 2, '2 lemons or limes'],
    ['1 onion finely chopped', 2, '2 onions finely chopped'],
    ['1 star anise', 2, '2 star anise'],
    ['an onion', 3, '3 onions'],
    ['half an avocado', 4, '2 avocados'],
    ['two thirds of a cup milk', 3, '2 cups milk'],
    ['Zest and juice of 1 orange', 2, 'Zest and juice of 2 oranges'],
    ['Butter, melted 2 tbsp', 2, 'Butter, melted 4 tbsp'],
    ['Eggs: 3', 2, 'Eggs: 6'],
    ['Flour (200 g)', 2, 'Flour (400 g)'],
  ])('keeps the grammar of %s, scaled by %d', (line, factor, expected) => {
    expect(scaleLine(line, factor)).toBe(expected);
  });

  it.each([
    ['4cm fresh ginger, grated', 2, '8cm fresh ginger, grated'],
    ['1 inch galangal', 2, '2 inches galangal'],
    ['2 plums or a 200g tin of peaches', 2, '4 plums or 2 x 200g tins of peaches'],
    ['For the base: two leeks, three carrots', 2, 'For the base: 4 leeks, 6 carrots'],
    ['1 sachet (2 tsp) yeast', 2, '2 sachets (4 tsp) yeast'],
    ['800g (2 x 400g tins) tomatoes', 0.5, '400g (1 x 400g tin) tomatoes'],
    ['1 leek or ½ onion', 2, '2 leeks or 1 onion'],
    ['2 dozen olives', 0.5, '1 dozen olives'],
    ['twenty-four almonds', 0.5, '12 almonds'],
    ['sixteen olives', 2, '32 olives'],
    ["1'000 g flour", 0.5, '500 g flour'],
    ['1 lb prawns (16/20)', 2, '2 lb prawns (16/20)'],
    ['4 tbsp milk, 1 tbsp at a time', 2, '8 tbsp milk, 1 tbsp at a time'],
    ['3 (2 tsp) garlic cloves', 2, '6 (4 tsp) garlic cloves'],
    ['1 batch pesto', 2, '2 batches pesto'],
    ['1 onion(s)', 2, '2 onion(s)'],
    ['100g pot barley', 2, '200g pot barley'],
    ['20cm pastry case', 2, '2 x 20cm pastry cases'],
  ])('tells what is counted in %s, scaled by %d', (line, factor, expected) => {
    expect(scaleLine(line, factor)).toBe(expected);
  });

  it.each([
    '80g pasta per person',
    '2lb loaf tin',
    'Shortcrust pastry (p. 42)',
    'Stock (see recipe 12)',
    'oil and vinegar, mixed 3:1',
    'pepper, to taste',
    'a pinch of saffron',
    'a few mint leaves',
    'A neutral oil',
    '7-spice seasoning',
    'five spice powder',
    'half-fat crème fraîche',
    'type 55 flour',
    '7 Up',
    'butter for a 20 x 30cm tin',
    'flour for a 9x13 pan',
  ])('finds no amount in %s', (line) => {
    expect(scaleLine(line, 2)).toBe(line);
    expect(readAmounts(line).doubtful).toBeUndefined();
  });

  it.each([
    '11/2 cups milk',
    '1.500 g flour',
    '1,500 kg potatoes',
    '2/3 carrots',
    '3-2 eggs',
    '1.2.3 tsp salt',
    '1/0 cup oil',
    '1 250 g plain flour',
    'a cup and a half of oats',
    'two hundred grams rice',
    'Heaped tsp mustard',
    '2 day old rolls',
    '4 tofu steaks (150g)',
    '3 (200g) onions',
    '400g tins tomatoes',
    '2 tbsp Heinz 57 sauce',
  ])('never guesses at %s', (line) => {
    expect(scaleLine(line, 2)).toBe(line);
    expect(readAmounts(line).doubtful).toBeDefined();
  });

  it.each([
    ['1 (2- to 3-pound) pumpkin', '2 (2- to 3-pound) pumpkins'],
    ['1 (2 lb to 3 lb) pumpkin', '2 (2 lb to 3 lb) pumpkins'],
    ['One 4- or 5-ounce bag rocket', '2 x 4- or 5-ounce bags rocket'],
    ['A 3-pound marrow', '2 x 3-pound marrows'],
    ['1 courgette, cut into 1cm/½ in rounds', '2 courgettes, cut into 1cm/½ in rounds'],
    ['1 swede, in 2cm/¾ cubes', '2 swedes, in 2cm/¾ cubes'],
    ['8-ounces halloumi', '16-ounces halloumi'],
    ['1-cup milk', '2-cup milk'],
    ['2 day-old rolls', '4 day-old rolls'],
    [
      '300ml milk, divided into 200ml warm and 100ml cold',
      '600ml milk, divided into 400ml warm and 200ml cold',
    ],
    ['500g paneer, cut into 50g slabs', '1000g paneer, cut into 50g slabs'],
    ['3 onions, one sliced and two diced', '6 onions, 2 sliced and 4 diced'],
    ['2 onions, each stuck with 3 cloves', '4 onions, each stuck with 3 cloves'],
    ['Chickpeas (400g) x2', 'Chickpeas (400g) x4'],
    ['2x chickpeas (400g)', '4x chickpeas (400g)'],
    ['400g tin tomatoes × 2', '400g tin tomatoes × 4'],
    ['100g pesto (page 42)', '200g pesto (page 42)'],
    ['200g7oz caster sugar', '400g14oz caster sugar'],
    ['½ (2ml) tsp salt', '1 (4ml) tsp salt'],
    ['400g tin beans (240g drained)', '2 x 400g tins beans (480g drained)'],
    ['2 x 400g tins beans (240g drained)', '4 x 400g tins beans (240g drained)'],
    ['1 8 oz pack (225g) tofu', '2 8 oz packs (225g) tofu'],
    ['3 large (about 1 lb) leeks', '6 large (about 2 lb) leeks'],
    ['Small bunch of dill', '2 small bunches of dill'],
  ])('doubles all of %s, and none of its sizes', (line, expected) => {
    expect(scaleLine(line, 2)).toBe(expected);
  });

  it.each(['a pinch of saffron, soaked in 1 tbsp milk', 'a few mint leaves', '8 1/2-inch slices bread'])(
    'leaves %s whole, and says so',
    (line) => {
      expect(scaleLine(line, 2)).toBe(line);
      expect(amountsToScale(line)).toBeUndefined();
    },
  );

  it.each([
    ['1 tsp salt', 23 / 32, '¾ tsp salt'],
    ['1¼ tsp salt', 0.25, '⅓ tsp salt'],
    ['¾ tsp salt', 0.25, 'scant ¼ tsp salt'],
    ['⅛ tsp mace', 0.1, '1 pinch mace'],
    ['2 tomatoes', 23 / 16, 'about 3 tomatoes'],
    ['3 limes', 1.5, '4½ limes'],
    ['6½ tbsp oil', 2, '¾ cup + 1 tbsp oil'],
    ['1 tbsp oil', 2 / 3, '2 tsp oil'],
    ['3 tsp cumin', 3, '3 tbsp cumin'],
    ['¼ cup milk', 0.5, '2 tbsp milk'],
    ['1 lb plums', 0.3125, '5 oz plums'],
  ])('makes %s, scaled by %d, an amount that can be measured', (line, factor, expected) => {
    expect(scaleLine(line, factor)).toBe(expected);
  });

  it('writes no fraction that a kitchen lacks', () => {
    const units = fc.constantFrom(' tsp', ' tbsp', ' cups', '');
    fc.assert(
      fc.property(
        fc.integer({ min: 1, max: 12 }),
        units,
        fc.double({ min: 0.2, max: 9, noNaN: true }),
        (amount, unit, factor) => {
          expect(scaleLine(`${amount}${unit} plums`, factor)).not.toMatch(/[/.⅝⅞⅙⅚]|\d[⅛⅜]/);
        },
      ),
    );
  });

  it.each([0, -1, NaN, Infinity])('refuses a factor of %d', (factor) => {
    expect(() => scaleLine('1 egg', factor)).toThrow(RangeError);
  });

  const pieces = [
    '1',
    '2',
    '12',
    '½',
    '1/2',
    '.',
    ',',
    '-',
    ' ',
    ' ',
    'x',
    '(',
    ')',
    'g',
    'lb',
    'oz',
    'tin',
    'a',
    'half',
    'egg',
    'cm',
  ];
  const anyLine = fc.array(fc.constantFrom(...pieces)).map((parts) => parts.join(''));

  it('leaves any line exactly as written at ×1', () => {
    fc.assert(fc.property(fc.oneof(anyLine, fc.string()), (line) => scaleLine(line, 1) === line));
  });

  it('never writes rubbish', () => {
    fc.assert(
      fc.property(anyLine, fc.constantFrom(0.01, 0.5, 3, 100), (line, factor) => {
        expect(scaleLine(line, factor)).not.toMatch(/NaN|undefined|Infinity/);
      }),
    );
  });

  it('gives an amount that reads back within 7%', () => {
    const factors = fc.double({ min: 0.1, max: 12, noNaN: true });
    fc.assert(
      fc.property(
        fc.integer({ min: 30, max: 999 }),
        fc.constantFrom('g', ' tsp', ' kg', ' lb', ' cups'),
        factors,
        (amount, unit, factor) => {
          const total = (line: string) =>
            readAmounts(line).amounts.reduce((sum, { low, unit }) => sum + low * unit!.size, 0);
          const line = `${amount}${unit} plums`;
          expect(Math.abs(total(scaleLine(line, factor)) / (total(line) * factor) - 1)).toBeLessThan(0.07);
        },
      ),
    );
  });
});

const doubled = { factor: 2, measures: 'written' } as const;

describe('a scaled recipe', () => {
  it.each([
    [
      'Add 100ml of the stock and simmer for 10 minutes at 90°C.',
      'Add 200ml of the stock and simmer for 10 minutes at 90°C.',
    ],
    ['Add 1 tsp each of cumin and salt.', 'Add 2 tsp each of cumin and salt.'],
    ['Add half a cup of the milk, using a teaspoon.', 'Add 1 cup of the milk, using a teaspoon.'],
    ['Spoon 1 tbsp filling on to each circle.', 'Spoon 1 tbsp filling on to each circle.'],
    ['Tip into a 2 litre dish or a 20cm tin.', 'Tip into a 2 litre dish or a 20cm tin.'],
    ['Cut into 8 and roll into 50g pieces.', 'Cut into 8 and roll into 50g pieces.'],
  ])('scales only what is used in "%s"', (text, expected) => {
    expect(adjustStep({ text }, doubled).text).toBe(expected);
  });

  it('flags an amount in a step that may be for one portion', () => {
    const { text, marks } = adjustStep({ text: 'Add 50ml water and shape into balls.' }, doubled);
    expect(marks!.map(({ kind, start, end }) => [kind, text.slice(start, end)])).toEqual([
      ['unscaled', '50ml'],
    ]);
  });

  it.each([
    ['400ml tin coconut milk', 1.5, 'us', '1½ x 13.5 fl oz tins coconut milk'],
    ['a 200g tin of corn', 2, 'us', '2 x 7 oz tins of corn'],
    ['100g/3½oz plums', 2, 'us', '7oz plums'],
    ['1 cup flour', 1.5, 'metric', '190g (1½ cups) flour'],
    ['5 tbsp oil', 2, 'us', '½ cup + 2 tbsp oil'],
    ['6½ tbsp oil', 2, 'metric', '195ml oil'],
  ] as const)('scales and converts %s at once', (text, factor, measures, expected) => {
    expect(adjustIngredient({ text }, { factor, measures }).text).toBe(expected);
  });

  it('gives a recipe in grams no cups unless asked', () => {
    expect(adjustIngredient({ text: '7 tbsp oil' }, doubled, ['200g kale']).text).toBe('210ml oil');
  });

  it('weighs a staple in a step only when the list says which it is', () => {
    const metric = (lines: string[]) =>
      adjustStep({ text: 'Add 1 cup of the rice.' }, { factor: 1, measures: 'metric' }, lines).text;
    expect(metric(['2 cups basmati rice'])).toBe('Add 185g (1 cup) of the rice.');
    expect(metric(['2 cups cooked rice'])).toBe('Add 240ml of the rice.');
  });

  it('keeps a link over its words', () => {
    const { text, marks } = adjustIngredient(
      { text: '½ tsp masala', marks: [{ kind: 'link', href: '/m', start: 6, end: 12 }] },
      { ...doubled, factor: 3 },
    );
    expect(marks!.map(({ start, end }) => text.slice(start, end))).toEqual(['masala', '1½ tsp']);
  });

  it('scales what it makes', () => {
    expect(describeYield({ makes: '1.5 litres' }, doubled)).toEqual(['Makes 3 litres']);
    expect(describeYield({ serves: '4-6', makes: 'one 9-inch pie' }, doubled)).toEqual([
      'Serves 8-12',
      'Makes 2 x 9-inch pies',
    ]);
  });

  it('is counted in servings, pieces or batches', () => {
    expect(yieldMeasure({ serves: '4 to 6' })).toEqual({ base: 4, step: 1, noun: 'servings' });
    expect(yieldMeasure({ makes: 'about 12 buns' })).toEqual({ base: 12, step: 3, noun: 'buns' });
    expect(yieldMeasure({ makes: '1 loaf' })).toEqual({ base: 1, step: 0.5, noun: 'loaves' });
    expect(yieldMeasure({ serves: 'a crowd' }).noun).toBe('batches');
  });
});
