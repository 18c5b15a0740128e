import { expectFocusSeen, keyboardJourney, operate, tabTo } from './support/keyboard';
import { standInForScryfall } from './support/scryfall';
import { expect, expectAccessible, visit } from './support/test';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const shownCard = (page) => page.getByRole('group', { name: 'Shown card' });

/** The card that the keys lead to is the shown card, and neither it nor its picture is out of sight. */
async function expectShown(page, name) {
  await expect(page.getByRole('button', { name: new RegExp(`^\\d+ ${name}`) })).toBeFocused();
  await expectFocusSeen(page);
  await expect(shownCard(page).getByRole('img', { name })).toBeInViewport({ ratio: 0.9 });
}

async function openTab(page, name, presses) {
  await tabTo(page.getByRole('tab', { selected: true }), 'Shift+Tab');
  for (const key of presses) await page.keyboard.press(key);
  await expect(page.getByRole('tab', { name, selected: true })).toBeFocused();
}

keyboardJourney('find a deck on its shelf, and browse its cards', async (page) => {
  await standInForScryfall(page.context());
  await visit(page, '/Magic/Modern');
  await operate(button(page, 'Green'), 'Space');
  await operate(page.getByLabel('No other colours'), 'Space');
  await expect(page.getByText(/^0 of \d+ decks$/)).toBeVisible();
  await operate(button(page, 'Clear filters'));
  await tabTo(page.getByLabel('Plays the card'));
  await page.keyboard.type('delver of secrets');
  await expect(page.getByText(/^1 of \d+ decks$/)).toBeVisible();
  const opener = page.getByRole('link', { name: 'View Decklist: Cheap Wings' });
  await operate(opener);

  await expectShown(page, 'Delver of Secrets');
  await expect(shownCard(page).locator('img')).toBeVisible();
  await operate(button(page, 'Flip'));
  await expect(shownCard(page).getByRole('img', { name: 'Insectile Aberration' })).toBeVisible();
  await tabTo(page.getByRole('link', { name: 'View on Scryfall' }));
  await tabTo(page.getByRole('button', { name: /Delver of Secrets/ }), 'Shift+Tab');
  for (const key of ['End', 'ArrowLeft', 'ArrowUp', 'ArrowUp', 'Home']) {
    await page.keyboard.press(key);
    await expectFocusSeen(page);
  }
  await expectShown(page, 'Consider');
  await expectAccessible(page);

  await tabTo(page.getByLabel('Filter'), 'Shift+Tab');
  await page.keyboard.type('bolt');
  await expect(shownCard(page)).toContainText('Lightning Bolt');
  await page.keyboard.press('Escape');
  await operate(page.getByLabel('Group by'), 'ArrowDown');
  await expect(page.getByRole('list', { name: 'Instants' })).toBeVisible();
  await operate(button(page, 'Pictures'));
  await page.keyboard.press('Tab');
  for (const key of ['End', 'ArrowUp', 'ArrowUp', 'Home']) {
    await page.keyboard.press(key);
    await expectFocusSeen(page);
  }
  await expectShown(page, 'Delver of Secrets');
  await expectAccessible(page);

  await page.keyboard.press('Escape');
  await expect(opener).toBeFocused();
  await expectFocusSeen(page);
});

keyboardJourney('with Scryfall down, study a deck, deal a hand and export it', async (page) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await visit(page, '/Magic/Commander/Feast');
  await expectShown(page, 'Korvold');

  await openTab(page, 'Statistics', ['ArrowRight']);
  await operate(page.getByRole('combobox', { name: 'by turn' }), 'ArrowDown');
  await operate(page.getByLabel('On the play'), 'Space');
  await expect(page.getByText('after seeing 10 of 99 cards')).toBeVisible();
  await expectAccessible(page);

  await openTab(page, 'Playtest', ['ArrowRight']);
  await operate(button(page, 'Mulligan'));
  await page.keyboard.press('Enter');
  await operate(button(page, 'Keep'));
  await tabTo(
    page.getByRole('button', { name: /^To bottom/ }).and(page.locator('[tabindex="0"]')),
    'Shift+Tab',
  );
  await page.keyboard.press('Enter');
  await expect(page.getByText('Turn 1 · 6 in hand')).toBeVisible();
  await expectFocusSeen(page);
  await operate(button(page, 'Command, 1 card'));
  await expect(button(page, 'Play')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Command, 1 card')).toBeFocused();
  await page.keyboard.type('pn');
  await expect(page.getByText('Turn 2 · 7 in hand')).toBeVisible();
  await expect(page.getByRole('button', { name: /^Tap Korvold/ })).toBeVisible();
  await expectAccessible(page);

  await openTab(page, 'Export', ['End']);
  await operate(page.getByLabel('Format'), 'ArrowDown');
  await operate(button(page, 'Copy'));
  await expect(page.getByText('Copied.')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/\n\n1 Korvold.*\n$/);
  const download = page.waitForEvent('download');
  await operate(button(page, 'Download'));
  expect((await download).suggestedFilename()).toMatch(/\(MTGO\)\.txt$/);
  await expectAccessible(page);

  await openTab(page, 'Cards', ['Home']);
  await standInForScryfall(page.context());
  await operate(button(page, 'Retry'));
  await expect(shownCard(page).locator('img')).toBeVisible();
  await expect(page.getByRole('button', { name: /^Retrying/ })).toBeHidden();
  await tabTo(page.getByRole('button', { name: /^1 Korvold/ }));
  await page.keyboard.press('ArrowDown');
  await expectShown(page, 'Abrupt Decay');
  await operate(shownCard(page).getByRole('link').last());
  await expect(page).not.toHaveURL(/Feast/);
  await expectShown(page, 'Abrupt Decay');
  await operate(button(page, 'Close'));
  await expect(
    page.getByRole('link', { name: /^View Decklist/ }).and(page.locator(':focus')),
  ).toBeInViewport();
});

keyboardJourney('read a precon card by card, and print it', async (page) => {
  await visit(page, '/CustomPrecon/NightFerry');
  await page.evaluate(() => (window.print = () => document.body.setAttribute('data-printed', '')));
  await operate(button(page, 'Print proxies'));
  await expect(page.locator('body[data-printed]')).toBeAttached();

  await operate(page.getByRole('link', { name: 'Deckhand Vole' }));
  const dialog = page.getByRole('dialog');
  await expect(dialog).toBeFocused();
  await expectAccessible(page);
  await operate(button(page, 'Next'));
  await expect(dialog.getByRole('status')).toContainText('3 of 10');
  await page.keyboard.press('Home');
  await tabTo(button(page, 'Previous'), 'Shift+Tab');
  await page.keyboard.press('Enter');
  await expect(dialog).toHaveAccessibleName('Far Jetty');
  await expectFocusSeen(page);

  await page.keyboard.press('Escape');
  await expect(page.getByRole('link', { name: 'Far Jetty' })).toBeFocused();
  await expectFocusSeen(page);
  await operate(page.getByText('All cards as text'));
  await expect(page.getByText('Creatures that are aboard get +1/+1.').first()).toBeVisible();
});
