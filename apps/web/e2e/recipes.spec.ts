import type { Page } from '@playwright/test';
import { printedSheets, recipeCards } from './support/recipes';
import { expect, expectAccessible, hydrated, test, visit } from './support/test';

const ingredient = (page: Page, name: string | RegExp) => page.getByRole('checkbox', { name });
const button = (page: Page, name: string) => page.getByRole('button', { name });

test('the index has six columns of cards, each with its thumbnail', async ({ page, request }) => {
  await page.setViewportSize({ width: 900, height: 900 });
  await visit(page, '/Recipes');
  await expect(recipeCards(page).first()).toBeVisible();
  const grid = page
    .getByRole('main')
    .getByRole('list')
    .filter({ has: recipeCards(page) });
  await expect(grid).toHaveCSS('grid-template-columns', /^(\S+px ){5}\S+px$/);
  await expect(page.locator('main img[src^="/hobby/recipeThumbnails/"]')).toHaveCount(
    await recipeCards(page).count(),
  );
  expect((await request.get('recipeThumbnails/PeaPasties.jpg')).headers()['content-type']).toBe('image/jpeg');
  await expectAccessible(page);
});

test('filters live in the URL, through a visit to a recipe and a reload', async ({ page }) => {
  await visit(page, '/Recipes');
  const everyRecipe = await recipeCards(page).count();
  await page.getByLabel('What I have in').pressSequentially('butternut squash, feta, eggs');
  await page.getByRole('checkbox', { name: 'Gluten' }).check();
  await expect(page).toHaveURL(/without=gluten&have=butternut\+squash%2C\+feta%2C\+eggs$/);
  await expect(recipeCards(page).first()).toHaveAccessibleName(/Squash Frittata/);
  await expect(page.getByRole('heading', { name: 'Pea Pasties' })).toBeHidden();

  await recipeCards(page).first().click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Squash Frittata');
  await page.reload();
  await expect(page.getByRole('link', { name: 'All recipes' })).toHaveAttribute(
    'href',
    /\?without=gluten&have=/,
  );
  await page.goBack();
  await page.reload();
  await expect(page.getByRole('checkbox', { name: 'Gluten' })).toBeChecked();
  await expect(recipeCards(page).first()).toHaveAccessibleName(/Squash Frittata/);
  await button(page, 'Clear filters').click();
  await expect(recipeCards(page)).toHaveCount(everyRecipe);
});

test('a scale, the measures and ticks survive a reload', async ({ page }) => {
  await visit(page, '/Recipes/SquashFrittata');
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

test('a link carries the measures, and leaves the choice of whoever opens it alone', async ({ page }) => {
  const radio = (name: string) => page.getByRole('radio', { name });
  await visit(page, '/Recipes/SquashFrittata?measures=us');
  await button(page, 'More servings').click();
  await expect(page).toHaveURL(/\?scale=1\.25&measures=us$/);
  await expect(radio('US')).toBeChecked();
  await visit(page, '/Recipes/PeaPasties');
  await expect(radio('As written')).toBeChecked();
  await radio('Metric').check();
  await visit(page, '/Recipes/SquashFrittata');
  await expect(page).toHaveURL(/\?measures=metric$/);
  await radio('As written').check();
  await expect(page).toHaveURL(/Frittata$/);
});

test('the shopping list adds up recipes at their scales', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  for (const path of ['/Recipes/ChickpeaFritters?scale=2', '/Recipes/SquashFrittata']) {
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
  await visit(page, '/Recipes/PeaPasties');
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
  await visit(page, '/Recipes/PeaPasties');
  await page.getByRole('link', { name: 'Shopping list' }).click();
  await expect(page.getByText('Nothing to buy yet')).toBeVisible();
});

test('nothing scrolls sideways at 320 px', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 600 });
  const overflow = () => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  await visit(page, '/Recipes/ChickpeaFritters?scale=1.5');
  await button(page, 'Add to shopping list').click();
  expect(await overflow()).toBe(0);
  for (const path of ['/Recipes?have=rice', '/ShoppingList', '/MealPlan']) {
    await page.goto(`.${path}`);
    await hydrated(page);
    expect(await overflow()).toBe(0);
  }
});

test.describe('with scripts off', () => {
  test.use({ javaScriptEnabled: false });

  test('a recipe is complete, with data for recipe apps and no dead controls', async ({ page }) => {
    await page.goto('./Recipes');
    await page.getByRole('link', { name: /View Recipe.*Pea Pasties/ }).click();
    await expect(page.getByRole('heading', { name: 'Filling' })).toBeVisible();
    await expect(page.getByText(/160-170°C/)).toBeVisible();
    await expect(page.getByRole('main').getByRole('button')).toHaveCount(0);
    const data = JSON.parse((await page.locator('script[type="application/ld+json"]').textContent())!);
    expect(data).toMatchObject({
      '@type': 'Recipe',
      name: 'Pea Pasties',
      recipeYield: ['12', '12 pasties'],
      totalTime: 'PT2H30M',
    });
    expect(data.recipeIngredient).toHaveLength(await page.getByRole('checkbox').count());
  });

  test('a recipe prints on one page', async ({ page }) => {
    await page.goto('./Recipes/PeaPasties');
    expect(await printedSheets(page)).toBe(1);
  });
});
