import { expect, hydrated, test, visit } from './support/test';

const APP = /\/assets\/main-.*\.js$/;

/** Holds back the requests that match, until the function that it returns is called. */
async function holdBack(page, pattern) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

test('a picture that never arrives does not keep the app away', async ({ page }) => {
  await holdBack(page, '**/recipeThumbnails/**');
  await page.goto('./Recipes/PeaPasties', { waitUntil: 'domcontentloaded' });
  await hydrated(page);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Pea Pasties');
});

for (const [what, late] of Object.entries({ 'the app': APP, 'any script': '**/*.js' })) {
  test(`text typed before ${what} has arrived filters the index`, async ({ page }) => {
    const release = await holdBack(page, late);
    await page.goto('./Recipes', { waitUntil: 'commit' });
    await page.getByLabel('Find a recipe').pressSequentially('frit');
    release();
    await expect(page.getByRole('link', { name: /Pea Pasties/ })).toBeHidden();
    await page.keyboard.type('tata');
    await expect(page.getByLabel('Find a recipe')).toHaveValue('frittata');
    await expect(page.getByRole('link', { name: /Squash Frittata/ })).toBeVisible();
  });

  test(`ticks and a press made before ${what} has arrived are kept`, async ({ page }) => {
    const release = await holdBack(page, late);
    await page.goto('./Recipes/PeaPasties', { waitUntil: 'commit' });
    for (const name of [/carrots/, /plain flour/]) await page.getByRole('checkbox', { name }).click();
    await page.getByRole('button', { name: 'Search' }).click();
    release();
    await expect(page.getByRole('dialog').getByRole('combobox')).toBeFocused();
    // At the same address this would be a reload, which reopens the search.
    await visit(page, '/Recipes/PeaPasties?again');
    await expect(page.getByRole('main').getByRole('checkbox', { checked: true })).toHaveCount(2);
  });
}

test('every early press counts, and an early tick does not undo a stored one', async ({ page }) => {
  const carrots = page.getByRole('checkbox', { name: /carrots/ });
  const servings = page.getByRole('textbox', { name: /^Number of/ });
  await visit(page, '/Recipes/PeaPasties');
  await carrots.click();

  const release = await holdBack(page, APP);
  await page.goto('./Recipes/PeaPasties?again', { waitUntil: 'domcontentloaded' });
  await carrots.click();
  await page.getByRole('button', { name: /^More/ }).click({ clickCount: 3 });
  release();
  // From 12 pasties, in threes.
  await expect(servings).toHaveValue('21');
  await expect(carrots).toBeChecked();
});

test('an app lost to a new deployment is recovered by one reload', async ({ page }) => {
  let documents = 0;
  page.on('request', (request) => request.isNavigationRequest() && documents++);
  await page.route(APP, (route) => (documents < 2 ? route.fulfill({ status: 404 }) : route.continue()));
  await page.goto('./', { waitUntil: 'commit' });
  await hydrated(page);
  expect(documents).toBe(2);
});

test('the italic font is preloaded only by pages that use it', async ({ request }) => {
  const preloadsItalic = async (path) =>
    /rel="preload"[^>]*italic/.test(await (await request.get(path)).text());
  expect(await preloadsItalic('./Santryl/Faith')).toBe(true);
  expect(await preloadsItalic('./')).toBe(false);
});
