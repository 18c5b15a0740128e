import { describe, expect, it } from 'vitest';
import { parseRecipe } from '../parse/parseRecipe';
import { findStepNeeds } from './stepNeeds';

/** Each step's needs in a line: "0.5 of 2 tbsp oil; 100g feta in all". */
function needs(ingredients: string, ...steps: string[]) {
  const recipe = parseRecipe(
    `## Ingredients\n${ingredients.replaceAll('; ', '\n')}\n## Method\n${steps.join('\n\n')}`,
  );
  return findStepNeeds(recipe).map((step) =>
    step
      .map(({ line, share }) =>
        share === undefined
          ? `${line} in all`
          : share === 1
            ? line
            : `${Number(share.toFixed(2))} of ${line}`,
      )
      .join('; '),
  );
}

describe('shares', () => {
  it('are given when they add up to the whole', () => {
    expect(
      needs('4 tbsp oil', 'Heat 1 tbsp of the oil.', 'Add half the oil.', 'Add the remaining oil.'),
    ).toEqual(['0.25 of 4 tbsp oil', '0.5 of 4 tbsp oil', '0.25 of 4 tbsp oil']);
    expect(needs('3 eggs', 'Beat 2 eggs.', 'Brush with the last of the egg.')).toEqual([
      '0.67 of 3 eggs',
      '0.33 of 3 eggs',
    ]);
  });

  it('run along a list', () => {
    const halves = '0.5 of 2 tbsp oil; 0.5 of 1 tsp mace';
    expect(
      needs(
        '2 tbsp oil; 1 tsp mace',
        'Mix half each of the oil and mace.',
        'Add the remaining oil and mace.',
      ),
    ).toEqual([halves, halves]);
    expect(needs('2 tbsp oil; 1 leek', 'Heat half the oil.', 'Add the remaining oil and leek.')[1]).toBe(
      '0.5 of 2 tbsp oil; 1 leek',
    );
    expect(needs('2 tbsp oil; 1 leek', 'Heat half the oil and leek.')).toEqual([
      '2 tbsp oil in all; 1 leek in all',
    ]);
  });

  it.each([
    ['Add half the butter.', 'Add the butter.'],
    ['Add most of the butter.', 'Add the remaining butter.'],
    ['Add the butter.', 'Dot with the rest of the butter.'],
    ['Melt the butter.', 'Add butter.'],
    ['Add 80g butter.', 'Add 80g butter.'],
    ['Add 2 tbsp butter.', 'Add the remaining butter.'],
    ['Add about half the butter.', 'Add the remaining butter.'],
    ['Put 10g butter on each.', 'Add the remaining butter.'],
    ['Add half the precious butter.', 'Add the remaining butter.'],
  ])('are withheld for "%s %s"', (...steps) => {
    expect(needs('100g butter', ...steps)).toEqual(['100g butter in all', '100g butter in all']);
  });

  it.each([
    ['100g butter', 'Add the butter, saving a little.'],
    ['100g butter, divided', 'Add the butter.'],
    ['100g butter', 'Melt half the butter, then repeat.'],
  ])('are withheld for %s in "%s"', (line, step) => {
    expect(needs(line, step)).toEqual([`${line} in all`]);
  });

  it('count the whole once, however often it is named', () => {
    expect(needs('2 leeks', 'Slice the leeks.', 'Fry the leeks.')).toEqual(['2 leeks', '2 leeks in all']);
  });

  it('allow for what "the ingredients" took', () => {
    expect(needs('400g flour', 'Knead all the ingredients.', 'Dust with flour.')).toEqual([
      '400g flour in all',
      '400g flour in all',
    ]);
    expect(needs('400g flour', 'Knead everything.', 'Dust with flour.')).toEqual(['', '400g flour in all']);
  });

  it('are given of what was prepared together', () => {
    expect(
      needs('4 peppers', 'Grill the peppers.', 'Blend half the peppers.', 'Slice the remaining peppers.'),
    ).toEqual(['4 peppers in all', '0.5 of 4 peppers', '0.5 of 4 peppers']);
  });
});

describe('a group of ingredients', () => {
  const parts = 'Noodles:; 200g udon; For the sauce:; 1 lime; 2 tbsp tamari';
  const plain = '1 leek; 2 eggs; 50g feta; Chives, to serve';

  it.each([
    [parts, 'Mix all the sauce ingredients.', '1 lime; 2 tbsp tamari'],
    [parts, 'Whisk together the ingredients for the sauce.', '1 lime; 2 tbsp tamari'],
    [parts, 'Mix the sauce ingredients, except the lime.', '2 tbsp tamari in all'],
    [parts, 'Mix all the ingredients.', ''],
    [plain, 'Mix all of the ingredients in a bowl.', '1 leek; 2 eggs; 50g feta'],
    [plain, 'Combine ingredients.', '1 leek; 2 eggs; 50g feta'],
    [plain, 'Blend the first two ingredients.', '1 leek; 2 eggs'],
    [plain, 'Fry the leek and add the rest of the ingredients.', '1 leek; 2 eggs in all; 50g feta in all'],
    [plain, 'Mix the dry ingredients.', ''],
    [plain, 'Mix the ingredients for the icing.', ''],
    [plain, 'Stir until the ingredients are warm.', ''],
    [plain, 'Gather all the ingredients.', ''],
  ])('is, of %s, in "%s"', (lines, step, expected) => {
    expect(needs(lines, step)).toEqual([expected]);
  });

  it('is listed once', () => {
    expect(needs(parts, 'Mix the sauce ingredients.', 'Pour the sauce ingredients on the udon.')[1]).toBe(
      '200g udon',
    );
  });
});

describe('a step', () => {
  it.each([
    ['3 limes', 'Shape into balls the size of a lime.'],
    ['100ml double cream', 'Whisk until it pours like cream.'],
    ['1 tsp garam masala', 'Tip it into the masala.'],
    ['2 tbsp soy sauce', 'Stir the sauce.'],
    ['1 onion', 'Add the onion mixture.'],
    ['1 onion', 'Add the spring onions.'],
    ['50g walnuts', 'Make walnut-sized balls.'],
    ['2 tbsp oil', 'Oil the tin.'],
    ['2 tbsp oil', 'Fry until the oil is red.'],
    ['1 red pepper', 'Season with salt and pepper.'],
    ['Crushed hot red pepper', 'Add salt and pepper.'],
    ['1 tsp garlic salt', 'Season with salt.'],
    ['2 tbsp peanut butter', 'Grease the tin with butter.'],
    ['1 tsp salt', 'Add finishing salt.'],
    ['30g salt; 18g salt', 'Season with more salt.'],
    ['1 tsp ground ginger', 'Add the fresh ginger.'],
    ['500ml vegetable stock', 'Add the vegetables.'],
    ['50ml water', 'Boil in salted water.'],
    ['2 tbsp olive oil; 1 tsp sesame oil', 'Heat the oil.'],
  ])('does not use %s in "%s"', (lines, step) => {
    expect(needs(lines, step)).toEqual(['']);
  });

  it.each([
    [
      '1 green pepper; 1 red pepper; ½ tsp cayenne pepper',
      'Add both peppers.',
      '1 green pepper; 1 red pepper',
    ],
    [
      '2 red peppers; 2 yellow peppers',
      'Grill the red and yellow peppers.',
      '2 red peppers; 2 yellow peppers',
    ],
    ['300g penne; 1 tsp cumin seeds', 'Add the pasta and cumin.', '300g penne; 1 tsp cumin seeds'],
    ['100g butter; 50ml cream; 90g sugar', 'Cream butter and sugar together.', '100g butter; 90g sugar'],
    ['1 tbsp cornstarch', 'Add the corn starch.', '1 tbsp cornstarch'],
    ['2 leeks; 10g butter per leek', 'Dot the leeks with butter.', '2 leeks; 10g butter per leek'],
    ['Salt; 1 leek; Salt', 'Add the salt.', 'Salt'],
    ['1 cup sugar; 2 tbsp sugar', 'Add 2 tbsp sugar.', '2 tbsp sugar'],
  ])('finds, of %s, those in "%s"', (lines, step, expected) => {
    expect(needs(lines, step)).toEqual([expected]);
  });

  it('tells like-named ingredients apart by what the other steps say', () => {
    expect(
      needs('1 tsp ground coriander; 10g fresh coriander', 'Chop the fresh coriander.', 'Fry the coriander.'),
    ).toEqual(['10g fresh coriander', '1 tsp ground coriander']);
    expect(
      needs(
        '10g porcini mushrooms; 500g field mushrooms',
        'Soak the porcini.',
        'Fry half the field mushrooms.',
        'Add the remaining mushrooms.',
      )[2],
    ).toBe('0.5 of 500g field mushrooms');
  });

  it('takes a repeated ingredient from the part that it is about', () => {
    expect(
      needs(
        'Dough:; 200g flour; 1 tsp salt; Sauce:; 1 lime; ¼ tsp salt',
        'Mix the lime and salt.',
        'For the dough, add salt.',
      ),
    ).toEqual(['1 lime; ¼ tsp salt', '1 tsp salt']);
  });

  it('has exactly what its writer marked', () => {
    expect(
      needs(
        '3 tbsp olive oil; 1 tsp salt; 2 leeks',
        'Heat @olive oil{2%tbsp} and @salt{} for the leeks.',
        'Add the remaining oil.',
      ),
    ).toEqual(['2 tbsp olive oil; 1 tsp salt', '0.33 of 3 tbsp olive oil']);
  });
});
