import { goTo, opened, pageField, press, RULEBOOK } from './support/reader';
import { expect, expectAccessible, hydrated, test, visit } from './support/test';
import { PHONE, tapAt } from './support/touch';

const dialog = (page) => page.getByRole('dialog', { name: 'Search' });

async function searchFor(page, words, group) {
  await page.keyboard.press('ControlOrMeta+k');
  // Straight away, as people do: the dialog's code has not arrived yet.
  await page.keyboard.type(words);
  return dialog(page).getByRole('group', { name: group }).getByRole('option').first();
}

test('the index is fetched on first use, and only once', async ({ page }) => {
  const fetched = [];
  page.on('request', (request) => request.url().endsWith('_search.json') && fetched.push(request.url()));
  await visit(page, '/');
  await page.waitForLoadState('networkidle');
  expect(fetched).toEqual([]);

  const button = page.getByRole('button', { name: 'Search', exact: true });
  await button.click();
  await page.keyboard.type('squash');
  await expect(dialog(page).locator('mark').first()).toHaveText(/squash/i);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(button).toBeFocused();

  await page.keyboard.press('/');
  await page.keyboard.type('asafetida');
  await expect(dialog(page).getByRole('option').first()).toHaveText(/^Pea Pasties.*asafoetida/);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { level: 1, name: 'Pea Pasties' })).toBeFocused();
  expect(fetched).toHaveLength(1);
});

test('keys pressed before the dialog arrives go to it, and not to the page', async ({ page }) => {
  await visit(page, '/');
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/SearchPanel*', (route) => released.then(() => route.continue()));
  await page.getByRole('main').getByRole('link').first().focus();
  await page.keyboard.type('/ondry\n');
  release();
  await expect(dialog(page).getByRole('combobox')).toHaveValue('ondry');
  await expect(page).toHaveURL(/\/hobby\/$/);
});

test('a slash typed in a field stays there', async ({ page }) => {
  await visit(page, '/Recipes');
  const field = page.getByLabel('What I have in');
  await field.pressSequentially('1/2 lemon');
  await expect(field).toHaveValue('1/2 lemon');
  await expect(dialog(page)).toBeHidden();
});

test('a card opens its deck on that card, and search stacks over the deck', async ({ page }) => {
  await visit(page, '/');
  await (await searchFor(page, 'zulaport cutthroat', 'Cards')).click();
  const deck = page.getByRole('dialog', { name: /The Long Feast/ });
  await expect(deck.getByRole('img', { name: /Zulaport Cutthroat/ })).toBeVisible();

  await expect(await searchFor(page, 'sol ring', 'Cards')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(dialog(page)).toBeHidden();
  await expect(deck).toBeVisible();
});

test('a custom card opens large', async ({ page }) => {
  await visit(page, '/');
  await (await searchFor(page, 'marl ferryman', 'Custom Precons')).click();
  await expect(page.getByRole('dialog', { name: /Marl, the Ferryman/ })).toBeVisible();
});

for (const from of ['/', '/Santryl/Faith']) {
  test(`a god leads to the heading, from ${from}`, async ({ page }) => {
    await visit(page, from);
    await (await searchFor(page, 'petifer', 'Lore')).click();
    const heading = page.getByRole('heading', { name: /^Pettifer/ });
    await expect(heading).toBeInViewport();
    await expect(page.locator(':focus')).toContainText('Pettifer');
  });
}

test('a place leads to its pin', async ({ page }) => {
  await visit(page, '/');
  await (await searchFor(page, 'eelby', 'Map')).click();
  await expect(page).toHaveURL(/Santryl\/Map#eelby$/);
  await expect(page.getByRole('main').getByRole('link', { name: /Eelby/ }).first()).toBeInViewport();
});

test('words in a book lead to their web page, or to the PDF with the phrase highlighted', async ({
  page,
}) => {
  await visit(page, '/');
  const result = await searchFor(page, 'takes concentration', 'Books');
  await expect(result).toHaveAttribute('href', '/hobby/Santryl/Book/hazards#fog');
  const inPrint = dialog(page).getByRole('option', { name: /^PDF, page/ });
  const [number] = /\d+/.exec(await inPrint.innerText());
  await inPrint.click();
  await expect(page.locator(`.page[data-page-label="${number}"] .highlight.selected`)).toBeInViewport();
  await expect(page.locator('.highlight.selected')).toHaveText('takes concentration');
});

test('the / key can be turned off, and stays off', async ({ page }) => {
  await visit(page, '/');
  await page.keyboard.press('/');
  await page.getByRole('checkbox', { name: 'Open search with the / key' }).uncheck();
  await expectAccessible(page);

  await visit(page, '/Recipes');
  await page.keyboard.press('/');
  await page.keyboard.press('x');
  await page.keyboard.press('ControlOrMeta+k');
  await expect(dialog(page).getByRole('combobox')).toHaveValue('');
});

test('over the full-screen reader, search can be seen and leaves the place alone', async ({ page }) => {
  await visit(page, `${RULEBOOK}#page=1`);
  await opened(page);
  await goTo(page, '#3');
  await expect(page.locator('.page[data-page-number="3"]')).toBeInViewport();
  const label = await pageField(page).inputValue();
  await press(page, 'Full screen');
  await expect(page.locator(':fullscreen')).toHaveCount(1);

  await (await searchFor(page, 'pasties', 'Recipes')).hover();
  await expect(dialog(page).getByRole('combobox')).toBeFocused();
  await expect(dialog(page).getByRole('combobox')).toHaveValue('pasties');
  await page.goBack();
  await expect(dialog(page)).toBeHidden();
  await expect(pageField(page)).toHaveValue(label);
});

test('search opened again at once stays open', async ({ page }) => {
  await visit(page, '/');
  await expect(await searchFor(page, 'squash', 'Recipes')).toBeVisible();
  await page.keyboard.press('Escape');
  await (await searchFor(page, 'pasties', 'Recipes')).click();
  await expect(page).toHaveURL(/PeaPasties$/);
  await page.goBack();
  await expect(page).toHaveURL(/hobby\/$/);
  await expect(dialog(page)).toBeHidden();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  async function openSearch(page) {
    await tapAt(page.getByRole('button', { name: 'Search', exact: true }));
    await expect(dialog(page)).toBeVisible();
  }

  test('Back closes search and nothing else, even after a reload', async ({ page }) => {
    await visit(page, '/Recipes');
    await visit(page, '/Santryl/Faith');
    await page.evaluate(() => scrollTo(0, 500));
    await openSearch(page);
    await page.goBack();
    await expect(dialog(page)).toBeHidden();
    await expect(page).toHaveURL(/Faith$/);
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(500);

    await openSearch(page);
    await page.reload();
    await expect(dialog(page)).toBeVisible();
    await page.goBack();
    await hydrated(page);
    await expect(dialog(page)).toBeHidden();
    await expect(page).toHaveURL(/Faith$/);
  });

  test('closing search, or choosing a result, leaves no step behind', async ({ page }) => {
    await visit(page, '/Recipes');
    await visit(page, '/Santryl/Faith');
    await openSearch(page);
    await tapAt(dialog(page).getByRole('button', { name: 'Close' }));
    await openSearch(page);
    await page.keyboard.type('pasties');
    await tapAt(dialog(page).getByRole('option', { name: /^Pea Pasties/ }));
    await expect(page.locator('h1')).toHaveText('Pea Pasties');

    await page.goBack();
    await expect(page).toHaveURL(/Faith$/);
    await expect(dialog(page)).toBeHidden();
    await page.goBack();
    await expect(page).toHaveURL(/Recipes$/);
  });
});
