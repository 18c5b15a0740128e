import { linesOf, tiles } from '../e2e/support/decks';
import { outline } from '../e2e/support/lore';
import { expectBackToKeepPlace, printedSheets, recipeCards } from '../e2e/support/recipes';
import { test } from '../e2e/support/scryfall';
import { expect, visit } from '../e2e/support/test';

const title = (page) => page.getByRole('heading', { level: 1 });

test('Home and the sidebar have their specified words and links', async ({ page }) => {
  await visit(page, '/');
  await expect(page).toHaveTitle('Ladle & Lore');
  await expect(title(page)).toHaveText('Hello welcome to my new website');
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(221, 221, 221)');
  await expect(page.locator('body')).toHaveCSS('font-size', '14px');

  const sidebar = page.getByRole('navigation', { name: 'Things to Do' });
  await expect(sidebar.getByRole('link')).toHaveText(['Recipes']);
  await expect(sidebar.locator('summary')).toHaveText([
    'Games',
    'TTRPG Info',
    'Custom Precons',
    'Magic Decks',
    'Santryl Lore',
  ]);
  const linksIn = (group, selector = 'a') => sidebar.locator('details', { hasText: group }).locator(selector);
  const hrefsOf = (links) => links.evaluateAll((all) => all.map((link) => link.getAttribute('href')));
  await expect(linksIn('Games', 'a[target=_blank]')).toContainText(['Forty Frogs', 'Shpz', 'Which Mode?']);
  expect(await hrefsOf(linksIn('TTRPG Info', 'a[target=_blank]'))).toEqual([
    '/hobby/Santryl.pdf',
    '/hobby/BeyondTheVeil.pdf',
    '/hobby/BeyondTheVeilCharacterSheet.pdf',
    '/hobby/SantrylMap.png',
  ]);
  await expect(linksIn('Custom Precons')).toHaveText(['Quonkle', 'Insom']);
  await expect(linksIn('Magic Decks')).toHaveText(['Commander', 'Modern']);
});

test('the index has 36 recipes in six columns, each with its thumbnail', async ({ page }) => {
  await page.setViewportSize({ width: 900, height: 900 });
  await visit(page, '/Recipes');
  await expect(title(page)).toHaveText('Recipes');
  await expect(recipeCards(page)).toHaveCount(36);
  expect(await linesOf(recipeCards(page), 'left')).toHaveLength(6);
  await expect(page.locator('main img[src^="/hobby/recipeThumbnails/"]')).toHaveCount(36);
});

test('Back returns to the same place, far down the index', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await expectBackToKeepPlace(page, 'Samosas');
});

test('the shelves have their rows, and the last slot has no deck yet', async ({ page, scryfall }) => {
  await visit(page, '/Magic/Commander');
  await expect(title(page)).toHaveText('Commander Decks');
  expect(await linesOf(tiles(page), 'top')).toEqual([5, 5, 5, 5, 5, 3, 2]);
  await expect(tiles(page).last()).toContainText('No Deck Yet');
  await expect(tiles(page).last().getByRole('img', { name: 'Gone Missing' })).toBeAttached();
  await expect(tiles(page).last().getByRole('link')).toHaveCount(0);
  await expect(tiles(page).first().locator('img')).toBeVisible();
  expect(scryfall.requests.length).toBeLessThanOrEqual(1);

  await visit(page, '/Magic/Modern');
  await expect(title(page)).toHaveText('Modern Decks');
  expect(await linesOf(tiles(page), 'top')).toEqual([4, 4, 4, 4]);
});

test('Quonkle has 60 cards in five columns, the commander first, and Insom has none', async ({ page }) => {
  await visit(page, '/CustomPrecon/Quonkle');
  const grid = page.getByRole('list', { name: 'Cards' });
  await expect(grid.getByRole('link')).toHaveCount(60);
  await expect(grid.getByRole('link').first()).toHaveAccessibleName('Quonkle, the Lamplighter');
  await expect(grid.getByText('Left blank')).toHaveCount(5);
  expect(await linesOf(grid.getByRole('listitem'), 'left')).toHaveLength(5);

  await visit(page, '/CustomPrecon/Insom');
  await expect(page.getByRole('main')).toHaveText(/^Insom\s*This precon has no cards yet\.$/);
});

test.describe('with scripts off', () => {
  test.use({ javaScriptEnabled: false });

  test('History has its nations, and Faith its gods', async ({ page }) => {
    await page.goto('./Santryl/History');
    await expect(title(page)).toHaveText('History of Santryl');
    expect(await outline(page)).toEqual({ Formation: 0, "Today's Nations": 4 });

    await page.goto('./Santryl/Faith');
    await expect(title(page)).toHaveText('Faith and Religion');
    expect(await outline(page)).toEqual({
      'Natural Pantheon': 6,
      'Civic Pantheon': 7,
      'Rogue Gods': 3,
      'The Giants': 1,
    });
  });

  test('recipes hold what is specified of them', async ({ page }) => {
    const specified = {
      Samosas: ['Filling', '1 hour', '160-170°C'],
      RedKidneyBeanCurry: ['250g', 'overnight', '15 minutes', '1 hour'],
      SweetPotatoTortilla: ['sweet potato', 'spinach', 'feta', 'eggs'],
      VeganKofta: ['Kofta', 'Tzatziki Sauce'],
      WinterQuinoaSalad: ['Dressing'],
    };
    for (const [name, phrases] of Object.entries(specified)) {
      await page.goto(`./Recipes/${name}`);
      for (const phrase of ['Ingredients', ...phrases])
        await expect(page.getByRole('main')).toContainText(phrase);
    }
  });

  test('the longest recipes print on one page', async ({ page, request }) => {
    await page.goto('./Recipes');
    const hrefs = await recipeCards(page).evaluateAll((links) => links.map((link) => link.href));
    const pages = await Promise.all(
      hrefs.map(async (href) => ({ href, size: (await (await request.get(href)).text()).length })),
    );
    expect(pages).toHaveLength(36);
    for (const { href } of pages.sort((a, b) => b.size - a.size).slice(0, 5)) {
      await page.goto(href);
      expect(await printedSheets(page), href).toBe(1);
    }
  });
});
