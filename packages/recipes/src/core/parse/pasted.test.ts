import { expect, it } from 'vitest';
import { plainText } from '../richText';
import { parseRecipe } from './parseRecipe';

const BODY = 'Ingredients\n2 leeks\n300ml stock\n\nMethod\nSimmer the leeks.';

it("finds the title above a blog's rating, and says each unit of time once", () => {
  const recipe = parseRecipe(
    `Soup\n★★★★★ 4.9 from 212 votes\nJump to Recipe\nCook Time 1 hour hr 10 minutes mins\n\n${BODY}`,
  );
  expect(recipe).toMatchObject({
    title: 'Soup',
    times: { cook: { text: '1 hour 10 minutes', minutes: 70 } },
  });
  expect(plainText(recipe.introduction)).not.toContain('Jump');
});

it('reads facts whose values are on the next line', () => {
  const recipe = parseRecipe(`# Soup\nPrep Time:\nless than 30 mins\n\nServes\nServes 4\n\n${BODY}`);
  expect(recipe).toMatchObject({ serves: '4', times: { prep: { minutes: 30 } }, introduction: [] });
});

it('reads the facts in a row that also says something else, and keeps the row', () => {
  const recipe = parseRecipe(
    `# Soup\nCook Time: 10 mins | Servings: Makes 8 cups | Difficulty: Easy\n\n${BODY}`,
  );
  expect(recipe).toMatchObject({ makes: '8 cups', times: { cook: { minutes: 10 } } });
  expect(plainText(recipe.introduction)).toContain('Difficulty: Easy');
});

it('keeps labelled lines apart', () => {
  expect(parseRecipe(`# Soup\nCourse: Lunch\nCuisine: Welsh\n\n${BODY}`).introduction).toHaveLength(2);
});

it('parts servings from the time that a dish takes', () => {
  const recipe = parseRecipe(`# Soup\nServes 6 · Takes 1h30\n\n${BODY}`);
  expect(recipe).toMatchObject({ serves: '6', times: { total: { minutes: 90 } } });
});

it('keeps the first step of an index card, whatever its verb, and the servings at its end', () => {
  const steps = ['Layer the apples in a greased pan.', 'Bake at 375° for 30 min. Serves 6.'];
  expect(parseRecipe(`CRISP\n\n6 c. apples\n1 c. oats\n\n${steps.join('\n')}`)).toMatchObject({
    steps,
    serves: '6',
  });
});

it('takes each line of a text message as a step', () => {
  const recipe = parseRecipe(
    'You need:\n100g flour\n2 eggs\n\nWhat you do:\nwhisk it all\nleave for an hour',
  );
  expect(recipe.steps).toEqual(['whisk it all', 'leave for an hour']);
  expect(recipe.stepExtras).toEqual({});
});

it("shows none of Obsidian's marks", () => {
  const recipe = parseRecipe(`# Soup\n> [!tip] Freezes well\n\n${BODY} Stir ==gently==.`);
  expect(plainText(recipe.introduction)).toBe('Freezes well');
  expect(recipe.steps).toEqual(['Simmer the leeks. Stir gently.']);
});

it('warns of a measure that has no number to scale', () => {
  const { warnings } = parseRecipe(BODY.replace('300ml', 'a couple of cups'));
  expect(warnings).toMatchObject([{ line: 3, message: expect.stringContaining('will not be scaled') }]);
});
