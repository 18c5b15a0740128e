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
  await tabTo(page.getByLabel('Find a recipe'));
  await page.keyboard.type('no such dish');
  await expect(page.getByText('No recipes match')).toBeVisible();
  await operate(button(page, 'Clear filters'));
  await expect(cards).toHaveCount(36);

  await tabTo(page.getByLabel('Find a recipe'), 'Shift+Tab');
  await page.keyboard.type('potato');
  const more = page.getByRole('button', { name: /^Filters/ });
  if (await more.isVisible()) await operate(more);
  await tabTo(page.getByLabel('What I have in'));
  await page.keyboard.type('feta, eggs');
  await operate(page.getByLabel('Ready within'), 'End');
  await operate(checkbox(page, 'Gluten'), 'Space');
  await expect(page).toHaveURL(/without=gluten/);
  await expect(cards.first()).toHaveAccessibleName(/Sweet Potato Tortilla/);
  await expectAccessible(page);
  await operate(cards.first());
  await expect(title(page)).toHaveText('Sweet Potato Tortilla');

  await operate(button(page, 'More servings'));
  await expect(checkbox(page, '10 large eggs')).toBeVisible();
  await operate(page.getByRole('radio', { name: 'As written' }), 'ArrowLeft');
  await expect(page.getByText(/Heat the oven to 400°F/)).toBeVisible();
  await operate(page.getByText('Scale by what you have'));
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
