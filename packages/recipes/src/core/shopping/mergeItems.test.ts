import { expect, it } from 'vitest';
import { currentTicks, listAsText, mergeItems } from './mergeItems';

const wanted = (...lines: string[]) =>
  lines.map((line, index) => ({ title: `Recipe ${index}`, factor: 1, lines: [line] }));
const texts = (aisles: ReturnType<typeof mergeItems>) =>
  aisles.flatMap(({ items }) => items.map(({ text }) => text));

it.each([
  [['1 leek', '3 leeks, sliced'], ['4 leeks']],
  [['1 tsp cumin', '3 tsp cumin'], ['4 tsp cumin']],
  [['2 carrots', '250g carrots'], ['2 carrots + 250g carrots']],
  [['1 tbsp oil', '1 teaspoon oil'], ['4 tsp oil']],
  [['750g potatoes', '1.2kg potatoes'], ['1.95kg potatoes']],
  [['100g sugar', '1 cup sugar'], ['100g sugar + 1 cup sugar']],
  [['2 garlic cloves', '1-2 cloves of garlic'], ['3-4 cloves garlic']],
  [['Juice of ½ lemon', '1 lemon, zested'], ['1½ lemons']],
  [['1 large onion', '2 Onions'], ['1 large onion + 2 Onions']],
  [['1 aubergine', '1 eggplant'], ['2 aubergines']],
  [
    ['400g tin tomatoes', '2 (400 g) cans tomatoes', '3 tomatoes'],
    ['3 tomatoes', '3 x 400g tins tomatoes'],
  ],
  [
    ['1 tsp ground coriander', '10g fresh coriander'],
    ['10g fresh coriander', '1 tsp ground coriander'],
  ],
  [['Salt, to taste', 'salt'], ['Salt']],
  [['1 tsp salt', 'a pinch of salt'], ['1 tsp salt + a little more']],
  [['2 tbsp oil, plus 1 tsp for the tin', '1 tbsp oil'], ['1 tbsp oil + 2 tbsp oil, plus 1 tsp for the tin']],
  [['1 lb zucchini', '375g courgettes'], ['829g zucchini']],
  [['2 tbsp oil', '¼ cup oil'], ['6 tbsp oil']],
  [['2 tbsp oil', '60ml oil'], ['90ml oil']],
  [['½ pint milk', '500ml milk'], ['½ pint milk + 500ml milk']],
  [['2 tbsp oil', 'Oil, for deep-frying'], ['2 tbsp oil + more for frying']],
  [['2 lg. eggs', '1 large egg'], ['3 large eggs']],
  [['1 pkg. (8 oz.) cream cheese'], ['1 x 8 oz. pkg cream cheese']],
  [['1 tin tomatoes (400g)', '2 x 400g tins tomatoes'], ['3 x 400g tins tomatoes']],
  [['½ cup oats, ½ cup milk'], ['½ cup oats, ½ cup milk']],
  [['🧄 2 garlic cloves', '1 clove garlic'], ['3 cloves garlic']],
  [['1 sm. can crushed pineapple'], ['1 can crushed pineapple']],
  [['1 cup flour ((120g))'], ['1 cup flour']],
  [['Cloves - 3'], ['3 Cloves']],
  [['2 chipotles in adobo'], ['2 chipotles in adobo']],
  [['½ tsp EACH salt and cinnamon'], ['½ tsp EACH salt and cinnamon']],
  [['300ml boiling water'], []],
])('adds up %j', (lines, expected) => {
  expect(texts(mergeItems(wanted(...lines)))).toEqual(expected);
});

it('scales each recipe, but never an unclear amount', () => {
  const aisles = mergeItems([
    { title: 'Dal', factor: 3, lines: ['150g lentils', '11/2 cups milk'] },
    ...wanted('50g lentils'),
  ]);
  expect(texts(aisles)).toEqual(['11/2 cups milk (× 3)', '500g lentils']);
  expect(aisles[1]!.items[0]!.usedIn).toEqual(['Dal', 'Recipe 0']);
});

it('keeps a tick across measures, and drops it when more is needed', () => {
  const id = (measures: 'written' | 'us', ...lines: string[]) =>
    mergeItems(wanted(...lines), measures)[0]!.items[0]!.id;
  expect(id('us', '100g rice')).toBe(id('written', '100g rice'));
  expect(id('written', '100g rice', '50g rice')).not.toBe(id('written', '100g rice'));
});

it('writes what is still to buy, by aisle', () => {
  const aisles = mergeItems(
    wanted('1 tsp garlic powder', '2 tbsp peanut butter', '1 red pepper', '50g butter', 'candles'),
  );
  expect(listAsText(aisles, [aisles[1]!.items[0]!.id])).toBe(
    'Fruit and vegetables\n- 1 red pepper\n\nTins and jars\n- 2 tbsp peanut butter\n\nHerbs and spices\n- 1 tsp garlic powder\n\nAnything else\n- candles',
  );
});

it('keeps a stored tick when its item has moved aisle or been reworded, but not when more is needed', () => {
  const aisles = mergeItems(wanted('100g gruyere', '3 leeks', '1 tbsp oil', 'oil, for frying'));
  const oil = aisles.find(({ items }) => items[0].text.includes('oil')).aisle;
  const stored = ['Drinks,100g gruyere', 'Fruit and vegetables,2 leeks', `${oil},1 tbsp oil,a little more`];
  expect(listAsText(aisles, currentTicks(aisles, stored))).toBe('Fruit and vegetables\n- 3 leeks');
});
