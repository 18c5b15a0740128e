import type { Page } from '@playwright/test';
import { expectFocusSeen, keyboardJourney, operate, tabTo } from './support/keyboard';
import { expect, expectAccessible, visit } from './support/test';

const button = (page: Page, name: string) => page.getByRole('button', { name });
const checkbox = (page: Page, name: string | RegExp) => page.getByRole('checkbox', { name });
const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });
const title = (page: Page) => page.getByRole('heading', { level: 1 });

keyboardJourney('find a recipe, scale it, convert it and tick things off', async (page) => {
  await visit(page, '/Recipes');
  const cards = link(page, /^View Recipe/);
  const everyRecipe = await cards.count();
  await tabTo(page.getByLabel('Find a recipe'));
  await page.keyboard.type('no such dish');
  await expect(page.getByText('No recipes match')).toBeVisible();
  await operate(button(page, 'Clear filters'));
  await expect(cards).toHaveCount(everyRecipe);

  await tabTo(page.getByLabel('Find a recipe'), 'Shift+Tab');
  await page.keyboard.type('squash');
  const more = page.getByRole('button', { name: /^Filters/ });
  if (await more.isVisible()) await operate(more);
  await tabTo(page.getByLabel('What I have in'));
  await page.keyboard.type('feta, eggs');
  await operate(page.getByLabel('Ready within'), 'End');
  await operate(checkbox(page, 'Gluten'), 'Space');
  await expect(page).toHaveURL(/without=gluten/);
  await expect(cards.first()).toHaveAccessibleName(/Squash Frittata/);
  await expectAccessible(page);
  await operate(cards.first());
  await expect(title(page)).toHaveText('Squash Frittata');

  await operate(button(page, 'More servings'));
  await expect(checkbox(page, '10 large eggs')).toBeVisible();
  await operate(page.getByRole('radio', { name: 'As written' }), 'ArrowLeft');
  await expect(page.getByText(/Heat the oven to 400°F/)).toBeVisible();
  await operate(page.getByText('Scale by what you have'));
  await expect(page.getByLabel('I have')).toBeVisible();
  await tabTo(page.getByRole('combobox', { name: 'Ingredient' }));
  await page.keyboard.type('large eggs');
  await tabTo(page.getByLabel('I have'));
  await page.keyboard.type('4');
  await expect(page.getByLabel('Number of servings')).toHaveValue('2');
  await operate(button(page, 'Reset'));
  await expectFocusSeen(page);

  await operate(checkbox(page, '8 large eggs'), 'Space');
  await expect(checkbox(page, '8 large eggs')).toBeChecked();
  await operate(button(page, 'Untick all'));
  await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(0);
  await expectFocusSeen(page);
  await tabTo(link(page, 'All recipes'), 'Shift+Tab');
});

keyboardJourney('cook a recipe, with timers that follow into every dialog', async (page) => {
  const noon = Date.UTC(2030, 0, 1, 12);
  await page.clock.setFixedTime(noon);
  await visit(page, '/Recipes/SquashFrittata');
  const dialog = page.getByRole('dialog');
  const clocks = page.getByRole('timer');
  await operate(button(page, 'Cook mode'));
  await operate(dialog.getByRole('button', { name: '25 minutes' }));
  await operate(dialog.getByText('All ingredients'));
  await operate(dialog.getByRole('checkbox', { name: '8 large eggs' }), 'Space');
  await operate(button(page, '+1 minute'));
  await expect(clocks).toHaveText(['26:00']);
  await operate(button(page, 'Next'));
  await expect(dialog).toContainText('Step 2 of 6');
  await page.keyboard.press('End');
  await operate(dialog.getByRole('button', { name: '10 minutes' }));
  await expect(clocks).toHaveCount(2);
  if (await button(page, 'Pause: Roast').isHidden()) await operate(button(page, 'Show timers'));
  await operate(button(page, 'Pause: Roast'));
  await expectAccessible(page);
  await operate(button(page, 'Finish'));
  await expect(button(page, 'Cook mode')).toBeFocused();
  await expect(checkbox(page, '8 large eggs')).not.toBeChecked();

  await operate(button(page, 'Resume: Roast'));
  await page.keyboard.press('Control+k');
  await expect(dialog.getByRole('combobox')).toBeFocused();
  await operate(dialog.getByRole('button', { name: 'Show timers' }));
  await expect(clocks).toHaveText(['26:00', '10:00']);
  await page.clock.setFixedTime(noon + 10 * 60_000);
  await expect(dialog.getByRole('alert')).toBeInViewport();
  await expectAccessible(page);
  await operate(button(page, 'Stop: Rest'));
  await page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();
  await expect(clocks).toHaveText(['16:00']);
  await operate(button(page, 'Cancel: Roast'));
  await expect(clocks).toHaveCount(0);
});

keyboardJourney('shop for three recipes', async (page) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  for (const name of ['ChickpeaFritters', 'PeaPasties', 'SquashFrittata']) {
    await visit(page, `/Recipes/${name}`);
    await operate(button(page, 'Add to shopping list'));
  }
  await tabTo(link(page, /^Shopping list.*3 recipes/), 'Shift+Tab');
  await page.keyboard.press('Enter');
  await expect(title(page)).toHaveText('Shopping List');

  await operate(checkbox(page, /^200g baby spinach/), 'Space');
  await operate(button(page, 'More servings').last());
  await expect(checkbox(page, /^250g baby spinach/)).not.toBeChecked();
  await tabTo(page.getByLabel('Something else'), 'Shift+Tab');
  await page.keyboard.type('candles\n');
  await expect(checkbox(page, 'candles')).toBeVisible();
  await tabTo(button(page, 'Remove Chickpea Fritters'));
  await page.keyboard.press('Enter');
  await expect(checkbox(page, /chickpeas/)).toBeHidden();
  await operate(button(page, 'Undo'));
  await tabTo(checkbox(page, /^2 carrots/), 'Shift+Tab');
  await page.keyboard.press('Space');
  // Axe counts a button that is half under the top bar as too small.
  await page.evaluate(() => scrollTo(0, 0));
  await expectAccessible(page);

  await tabTo(button(page, 'Copy'), 'Shift+Tab');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Copied')).toBeVisible();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toContain('- 250g dried chickpeas');
  expect(copied).not.toContain('carrots');
  await operate(button(page, 'Clear list'));
  await expect(page.getByText('Nothing to buy yet')).toBeVisible();
});
