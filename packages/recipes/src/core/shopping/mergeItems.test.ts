import { describe, expect, it } from 'vitest';
import { withMove, withoutStrayTicks, withTick } from './changes';
import { EMPTY_LIST, undoListChange } from './list';
import { listAsText, mergeItems } from './mergeItems';
import { withOldTicksRead } from './oldTicks';
import { withShared } from './sharedList';

const recipe = (title, lines, factor = 1) => ({ title, href: `/${title}`, factor, lines });
const listOf = (...lines) => ({ ...EMPTY_LIST, recipes: lines.map((line, at) => recipe(`R${at}`, [line])) });
const items = (list, measures?) => mergeItems(list, measures).flatMap((aisle) => aisle.items);
const shown = (list, measures?) =>
  items(list, measures).map(({ text, exact }) => text + (exact ? ` [${exact}]` : ''));
const ticked = (list) => items(list).flatMap(({ text, isTicked }) => (isTicked ? text : []));
const tickAll = (list) => items(list).reduce((all, item) => withTick(all, item, true), list);

describe('an item', () => {
  it.each([
    [['1 leek', '3 leeks, sliced'], '4 leeks'],
    [['thumb of ginger', '20g ginger'], '45g ginger [1 thumb + 20g needed]'],
    [['1 stick butter', '50g butter'], '175g butter [1 stick + 50g needed]'],
    [['⅜ lemon'], '1 lemon [⅜ needed]'],
    [['5½ onions', '¾ large onion'], '7 onions [¾ large + 5½ needed]'],
    [['2¼ x 400ml tins coconut milk'], '3 x 400ml tins coconut milk [2¼ tins needed]'],
    [['400ml tin coconut milk', '200ml coconut milk'], '2 x 400ml tins coconut milk [1 tin + 200ml needed]'],
    [
      ['1 tin tomatoes (400g)', '2 (14 oz) cans tomatoes'],
      '3 x 14 oz cans tomatoes [1 x 400g tin + 2 x 14 oz cans needed]',
    ],
    [['9½ large eggs', '1½ eggs', '6 egg yolks'], '17 eggs [9½ large + 1½ + 6 yolks needed]'],
    [['3 egg yolks', '2 egg whites'], '3 eggs [3 yolks + 2 whites needed]'],
    [['2 eggs, plus 1 yolk'], '3 eggs [2 + 1 yolk needed]'],
    [['2 lg. eggs', '1 large egg'], '3 large eggs'],
    [['Juice of ½ lemon', '1 lemon, zested'], '2 lemons [1½ needed]'],
    [['1 lime', '3 tbsp fresh lime juice'], '3 limes [1 + 3 tbsp juice needed, at about 2 tbsp juice each]'],
    [['2 carrots', '250g carrots'], '6 carrots [2 + 250g needed, at about 80g each]'],
    [['2 garlic cloves', '1-2 cloves of garlic'], '4 cloves garlic [3-4 cloves needed]'],
    [
      ['8 garlic cloves', '1 garlic bulb'],
      '2 bulbs garlic [8 cloves + 1 bulb needed, at about 10 cloves a bulb]',
    ],
    [['750g potatoes', '1.2kg potatoes'], '2kg potatoes [1.95kg needed]'],
    [['1 lb zucchini', '375g courgettes'], '850g zucchini [829g needed]'],
    [['1 tsp cumin', '3 tsp ground cumin'], 'Cumin [4 tsp needed]'],
    [['6 tbsp olive oil', '2 tbsp olive oil, plus 1 tbsp for the tin'], '150ml olive oil [9 tbsp needed]'],
    [['2 tbsp oil', 'Oil, for deep-frying'], 'Oil [2 tbsp needed, plus some for frying]'],
    [['20g fresh coriander', '10g chopped cilantro'], '30g cilantro'],
    [['2 tsp thyme leaves', '4 thyme sprigs'], 'Thyme [2 tsp + 4 sprigs needed]'],
    [['2 scallions', '3 spring onions'], '5 scallions'],
    [['50g cold butter', '25g melted butter'], '75g butter'],
    [['100g sugar', '1 cup sugar'], '300g sugar [100g + 1 cup needed, at about 200g a cup]'],
    [['½ pint milk', '500ml milk'], '½ pint milk + 500ml'],
    [['Salt, to taste', 'a sprinkle of salt'], 'Salt'],
    [['50g pecans (optional)'], '50g pecans [optional]'],
  ])('from %j is %s', (lines, expected) => {
    expect(shown(listOf(...lines))).toEqual([expected]);
  });

  it.each([
    '½ cup oats, ½ cup milk',
    '½ tsp EACH salt and cinnamon',
    '6 bone-in, skin-on chicken thighs',
    '1 tsp dried or 1 tbsp fresh basil',
  ])('keeps every word of "%s", which is not one amount of one thing', (line) => {
    expect(shown(listOf(line))).toEqual([line]);
  });

  it.each([
    ['3 tomatoes', '400g tin tomatoes'],
    ['1 tsp ground coriander', '10g fresh coriander'],
    ['1 tsp dried oregano', '5g fresh oregano'],
    ['2 peppers', '1 tsp pepper'],
    ['50g butter', '50g unsalted butter'],
    ['200g dried chickpeas', '400g tin chickpeas'],
    ['1 sweet potato', '1 potato'],
  ])('keeps %s apart from %s', (...lines) => {
    expect(items(listOf(...lines))).toHaveLength(2);
  });

  it('parts salt from pepper, and leaves off only the water that comes from a tap', () => {
    const list = listOf(
      'Salt and black pepper',
      '300ml boiling water',
      '1 cup pasta water',
      '1 tsp rose water',
    );
    expect(shown(list)).toEqual(['Black pepper', 'Salt', 'Rose water [1 tsp needed]']);
  });

  it('is scaled, unless its amount is unclear, and written in the chosen measures', () => {
    const list = { ...EMPTY_LIST, recipes: [recipe('Dal', ['150g lentils', '11/2 cups milk'], 3)] };
    expect(shown(list)).toEqual(['11/2 cups milk (× 3)', '450g lentils']);
    expect(shown({ ...list, recipes: [{ ...list.recipes[0], fixed: [0, 1] }] })).toEqual([
      '11/2 cups milk',
      '150g lentils',
    ]);
    expect(shown(listOf('250g spinach'), 'us')).toEqual(['9 oz spinach [8⅞ oz needed]']);
  });

  it.each([
    ['200g Gouda', 'Chilled'],
    ['toilet roll', 'Household'],
    ['4 bread rolls', 'Bakery'],
    ['2 tbsp peanut butter', 'Tins and jars'],
    ['200g butter beans', 'Pasta, rice and pulses'],
    ['1 tsp garlic powder', 'Herbs and spices'],
    ['1 tbsp sherry vinegar', 'Oils and sauces'],
    ['500ml chicken stock', 'Tins and jars'],
    ['6 vegetarian sausages', 'Chilled'],
    ['100g fresh or frozen peas', 'Fruit and vegetables'],
    ['1 tin tuna in olive oil', 'Tins and jars'],
    ['constructor', 'Anything else'],
  ])('such as %s is in %s', (line, aisle) => {
    expect(items(listOf(line))[0].aisle).toBe(aisle);
  });
});

describe('what is typed', () => {
  it.each([
    'bread, butter, jam',
    'tea, decaf',
    '2 lemons (unwaxed)',
    'milk for Sam',
    'water',
    '7up',
    '2 ripe lemons',
    '🎂',
    '½ cucumber',
    '<b>x</b>',
  ])('keeps every word: %s', (text) => {
    expect(shown({ ...listOf('1 lemon', '1 slice bread', '1 tsp tea'), extras: [text] })).toContain(text);
  });

  it('is added to a like item when nothing is lost', () => {
    expect(shown({ ...listOf('1 lemon'), extras: ['2 lemons'] })).toEqual(['3 lemons']);
  });

  it('stays where it was moved to, on the next list too', () => {
    const list = { ...EMPTY_LIST, extras: ['Gouda'] };
    const { moved } = withMove(list, items(list)[0], 'Bakery');
    expect(items({ ...listOf('200g grated gouda'), moved })[0].aisle).toBe('Bakery');
  });
});

describe('a tick', () => {
  const after = (before, now) => items({ ...listOf(...now), bought: tickAll(listOf(...before)).bought })[0];

  it.each([
    [['300g rice', '200g rice'], ['300g rice']],
    [['2 carrots', '250g carrots'], ['250g carrots']],
    [['1¼ lemons'], ['1¾ lemons']],
    [['2 large onions', '1 onion'], ['3 onions']],
    [['2 tsp salt'], ['Salt']],
  ])('for %j holds for %j', (before, now) => {
    expect(after(before, now).isTicked).toBe(true);
  });

  it('gives way when more is needed, and says what was bought', () => {
    expect(after(['2 leeks'], ['2 leeks', '1 leek'])).toMatchObject({ isTicked: false, alreadyBought: '2' });
  });

  it('holds in any measures, and leaves with its item', () => {
    const list = tickAll(listOf('100g rice', '1 leek'));
    expect(items(list, 'us').map(({ isTicked }) => isTicked)).toEqual([true, true]);
    const { bought } = withoutStrayTicks({ ...list, recipes: list.recipes.slice(1) });
    expect(ticked({ ...list, bought })).toEqual(['1 leek']);
  });

  it('keeps its item out of the text', () => {
    const list = listOf('½ lemon', '50g butter', 'candles');
    expect(listAsText(mergeItems(withTick(list, items(list)[1], true)))).toBe(
      'Fruit and vegetables\n- 1 lemon (½ needed)\n\nHousehold\n- Candles',
    );
  });

  it('of storage version 1 finds its item, unless that has grown since', () => {
    const list = withOldTicksRead({
      ...listOf(
        '5½ onions',
        '¾ large onion',
        '3 leeks',
        '1 tbsp oil',
        'oil, for frying',
        '2 eggs',
        '6 egg yolks',
        'Salt and pepper',
        '250g flour',
        '1 x 400g tin tomatoes',
        '2 tomatoes',
      ),
      extras: ['bread, butter, jam', 'tea, decaf'],
      oldTicks: [
        'Fruit and vegetables,5½ onions,¾ large onion',
        'Fruit and vegetables,2 leeks',
        'Oils and sauces,1 tbsp oil,a little more',
        'Chilled,2 eggs',
        'Herbs and spices,Salt and pepper',
        'Baking, nuts and dried fruit,250g flour',
        'Tins and jars,1 x 400g tin tomatoes',
        'Bakery,bread',
      ],
    });
    expect(ticked(list)).toEqual([
      '7 onions',
      'bread, butter, jam',
      '1 x 400g tin tomatoes',
      'Oil',
      'Pepper',
      'Salt',
      '250g flour',
    ]);
    expect(
      items(list).flatMap(({ text, alreadyBought }) => (alreadyBought ? `${alreadyBought} of ${text}` : [])),
    ).toEqual(['2 of 3 leeks', '2 of 8 eggs']);
  });
});

it('undoes only its own change', () => {
  const before = { ...tickAll(listOf('1 leek', '1 lemon')), extras: ['milk', 'milk'] };
  const cleared = EMPTY_LIST;
  const now = {
    ...cleared,
    recipes: [recipe('R1', ['1 lemon'], 3), recipe('New', ['1 lime'])],
    extras: ['soap'],
  };
  const undone = undoListChange(before, cleared, now);
  expect(undone.recipes.map(({ title, factor }) => [title, factor])).toEqual([
    ['R0', 1],
    ['R1', 3],
    ['New', 1],
  ]);
  expect([undone.extras, ticked(undone)]).toEqual([['milk', 'milk', 'soap'], ['1 leek']]);
});

it('adds a shared list once, however often it comes, and takes nothing away', () => {
  const own = { ...EMPTY_LIST, recipes: [recipe('Dal', ['100g lentils'], 2)], extras: ['soap'] };
  const theirs = tickAll({
    ...EMPTY_LIST,
    recipes: [recipe('Dal', ['100g lentils']), recipe('Soup', ['1 leek'])],
    extras: ['soap', 'tea'],
  });
  const once = withShared(own, theirs);
  expect(shown(once)).toEqual(['1 leek', '200g lentils', 'tea', 'soap']);
  expect(ticked(once)).not.toContain('200g lentils');
  expect(withShared(once, theirs)).toEqual(once);
});
