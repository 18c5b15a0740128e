import saved from '../test/released/storage.json' with { type: 'json' };
import { choose, opened, pageField, RULEBOOK, zoomField } from './support/reader';
import { test } from './support/scryfall';
import { expect, visit } from './support/test';

const MINUTE = 60_000;

test('all that the release kept in the browser comes back', async ({ page, scryfall }) => {
  const box = (name: string | RegExp) => page.getByRole('checkbox', { name });
  const ticked = page.getByRole('main').getByRole('checkbox', { checked: true });

  await page.clock.setFixedTime(Date.parse(saved.savedAt) + 5 * MINUTE);
  await visit(page, '/');
  await page.evaluate(({ origin, storage }) => {
    // A document is known by its whole address, and the port differs from run to run.
    for (const [key, value] of Object.entries(storage)) {
      localStorage.setItem(key, value.replaceAll(origin, location.origin));
    }
  }, saved);

  await test.step('measures, ticks, the step and timers', async () => {
    await visit(page, '/Recipes/PeaPasties');
    await expect(page.getByRole('radio', { name: 'US' })).toBeChecked();
    for (const name of [/carrots/, /plain flour/]) await expect(box(name)).toBeChecked();
    await expect(box(/frozen peas/)).not.toBeChecked();
    await expect(page.getByRole('timer', { name: /step 1/ })).toHaveText('55:00');
    await expect(page.getByRole('timer', { name: /step 2/ })).toHaveText('8:00');
    await page.getByRole('button', { name: 'Cook mode' }).click();
    await expect(page.getByRole('dialog')).toContainText('Step 2 of 4');
  });

  await test.step('the shopping list', async () => {
    await visit(page, '/ShoppingList');
    for (const name of [/^6 .*garlic/, /plain flour/, /^2 lemons/, /olive oil/]) {
      await expect(box(name)).toBeChecked();
    }
    await expect(ticked).toHaveCount(4);
    for (const name of [/chickpeas/, /^2 carrots/, /Washing-up liquid/i])
      await expect(box(name)).toBeVisible();
  });

  await test.step('the slash key', async () => {
    await page.keyboard.press('Control+k');
    await expect(box(/Open search with/)).not.toBeChecked();
  });

  await test.step('cards that were looked up', async () => {
    await visit(page, '/Magic/Modern/Wings?card=Negate');
    await expect(page.getByRole('group', { name: 'Shown card' }).locator('img')).toHaveAttribute(
      'alt',
      'Negate',
    );
    expect(scryfall.requests).toEqual([]);
  });

  await test.step('a bookmark, and the shortcuts of the reader', async () => {
    await visit(page, RULEBOOK);
    await opened(page);
    await expect(pageField(page)).toHaveValue('3');
    await expect(zoomField(page)).toHaveValue('1.5');
    await choose(page, 'Keyboard shortcuts');
    await expect(box(/single letters/)).not.toBeChecked();
  });

  await test.step('the answers on a sheet', async () => {
    await visit(page, '/Btv/Sheet');
    await expect(page.getByRole('textbox', { name: 'Name' })).toHaveValue('Wren of the Reeds');
    await expect(page.getByRole('textbox', { name: 'Luggage 2' })).toHaveValue('A dry sock');
    await expect(box('Soaked 2')).toBeChecked();
    await expect(ticked).toHaveCount(1);
    await expect(page.getByRole('button', { name: 'Characters: Wren of the Reeds' })).toBeVisible();
  });
});
