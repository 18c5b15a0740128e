import type { Page } from '@playwright/test';
import { PDFDocument } from 'pdf-lib';
import { expect, expectAccessible, hydrated, test, visit } from './support/test';

const cards = (page: Page) => page.getByRole('link', { name: /^View Recipe/ });
const ingredient = (page: Page, name: string | RegExp) => page.getByRole('checkbox', { name });
const button = (page: Page, name: string) => page.getByRole('button', { name });

test('the index has six columns of cards, each with its thumbnail', async ({ page, request }) => {
  await page.setViewportSize({ width: 900, height: 900 });
  await visit(page, '/Recipes');
  await expect(cards(page)).toHaveCount(36);
  const lefts = await cards(page).evaluateAll((links) =>
    links.map((link) => link.getBoundingClientRect().left),
  );
  expect(new Set(lefts).size).toBe(6);
  await expect(page.locator('main img[src^="/hobby/recipeThumbnails/"]')).toHaveCount(36);
  expect((await request.get('recipeThumbnails/Samosas.jpg')).headers()['content-type']).toBe('image/jpeg');
  await expectAccessible(page);
});

test('filters live in the URL, through a visit to a recipe and a reload', async ({ page }) => {
  await visit(page, '/Recipes');
  await page.getByLabel('What I have in').pressSequentially('sweet potato, feta, eggs');
  await page.getByRole('checkbox', { name: 'Gluten' }).check();
  await expect(page).toHaveURL(/without=gluten&have=sweet\+potato%2C\+feta%2C\+eggs$/);
  await expect(cards(page).first()).toHaveAccessibleName(/Sweet Potato Tortilla/);
  await expect(page.getByRole('heading', { name: 'Samosas' })).toBeHidden();

  await cards(page).first().click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Sweet Potato Tortilla');
  await page.goBack();
  await page.reload();
  await expect(page.getByRole('checkbox', { name: 'Gluten' })).toBeChecked();
  await expect(cards(page).first()).toHaveAccessibleName(/Sweet Potato Tortilla/);
  await button(page, 'Clear filters').click();
  await expect(cards(page)).toHaveCount(36);
});

test('a scale, the measures and ticks survive a reload', async ({ page }) => {
  await visit(page, '/Recipes/SweetPotatoTortilla');
  await page.getByLabel('Number of servings').fill('2');
  await expect(page).toHaveURL(/\?scale=0\.5$/);
  await ingredient(page, '4 large eggs').check();
  await page.getByRole('radio', { name: 'US' }).check();
  await page.reload();
  await expect(ingredient(page, '4 large eggs')).toBeChecked();
  await expect(ingredient(page, '3½ oz baby spinach')).toBeVisible();
  await expect(page.getByText(/Heat the oven to 400°F \(350°F fan\).*25 minutes/)).toBeVisible();
  await expectAccessible(page);
});

test('the shopping list adds up recipes at their scales', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  for (const path of ['/Recipes/Falafels?scale=2', '/Recipes/SweetPotatoTortilla']) {
    await visit(page, path);
    await button(page, 'Add to shopping list').click();
  }
  await page.getByRole('link', { name: /^Shopping list.*2 recipes/ }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Shopping List');
  await ingredient(page, /^8 large eggs/).check();
  await page.reload();
  await expect(ingredient(page, /^8 large eggs/)).toBeChecked();
  await button(page, 'Copy').click();
  await expect(page.getByText('Copied')).toBeVisible();
  const text = await page.evaluate(() => navigator.clipboard.readText());
  expect(text).toContain('- 8 cloves garlic');
  expect(text).not.toContain('eggs');
  await expectAccessible(page);
});

test('the tools work with storage blocked, and say what will not last', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  );
  await visit(page, '/Recipes/Samosas');
  await button(page, 'Add to shopping list').click();
  await expect(page.getByRole('alert')).toContainText('will not store the list');
  await page.getByRole('link', { name: /^Shopping list/ }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Shopping List');
  await expect(ingredient(page, '250g plain flour')).toBeVisible();
});

test('damaged storage is passed over', async ({ page }) => {
  await page.addInitScript(() => {
    const rubbish = [null, 7, { recipes: 1, lines: [2], endsAt: 'soon' }];
    for (const key of ['timers', 'progress', 'measures'])
      localStorage.setItem(`recipes.${key}`, JSON.stringify({ version: 1, data: rubbish }));
    localStorage.setItem('recipes.shopping', JSON.stringify({ version: 1, data: { recipes: rubbish } }));
  });
  await visit(page, '/Recipes/Samosas');
  await page.getByRole('link', { name: 'Shopping list' }).click();
  await expect(page.getByText('Nothing to buy yet')).toBeVisible();
});

test('nothing scrolls sideways at 320 px', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 600 });
  const overflow = () => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  await visit(page, '/Recipes/DoubleBeanAndRoastedPepperChilli?scale=1.5');
  await button(page, 'Add to shopping list').click();
  expect(await overflow()).toBe(0);
  for (const path of ['/Recipes?have=rice', '/ShoppingList']) {
    await page.goto(`.${path}`);
    await hydrated(page);
    expect(await overflow()).toBe(0);
  }
});

test.describe('with scripts off', () => {
  test.use({ javaScriptEnabled: false });

  test('a recipe is complete, with data for recipe apps and no dead controls', async ({ page }) => {
    await page.goto('./Recipes');
    await page.getByRole('link', { name: /View Recipe.*Samosas/ }).click();
    await expect(page.getByRole('heading', { name: 'Filling' })).toBeVisible();
    await expect(page.getByText(/160-170°C/)).toBeVisible();
    await expect(page.getByRole('main').getByRole('button')).toHaveCount(0);
    const data = JSON.parse((await page.locator('script[type="application/ld+json"]').textContent())!);
    expect(data).toMatchObject({
      '@type': 'Recipe',
      name: 'Samosas',
      recipeYield: '12 samosas',
      totalTime: 'PT2H30M',
    });
    expect(data.recipeIngredient).toHaveLength(await page.getByRole('checkbox').count());
  });

  test('the longest recipes print on one page', async ({ page, request }) => {
    await page.goto('./Recipes');
    const hrefs = await Promise.all((await cards(page).all()).map((link) => link.getAttribute('href')));
    const pages = await Promise.all(
      hrefs.map(async (href) => ({ href, size: (await (await request.get(href!)).text()).length })),
    );
    expect(pages).toHaveLength(36);
    for (const { href } of pages.sort((a, b) => b.size - a.size).slice(0, 5)) {
      await page.goto(href!);
      // Letter is shorter than A4.
      const margin = { top: '12mm', right: '15mm', bottom: '12mm', left: '15mm' };
      const pdf = await PDFDocument.load(await page.pdf({ format: 'Letter', margin }));
      expect(pdf.getPageCount(), href!).toBe(1);
    }
  });
});
