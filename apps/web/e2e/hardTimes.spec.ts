import type { Page } from '@playwright/test';
import { sampleRoutes } from './support/builtSite';
import { keptOffline, test as testWithWorker } from './support/offline';
import { opened, pageField } from './support/reader';
import { test } from './support/scryfall';
import { expect, visit } from './support/test';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const shownCard = (page: Page) => page.getByRole('group', { name: 'Shown card' });

test.describe('with scripts off', () => {
  test.use({ javaScriptEnabled: false, viewport: { width: 390, height: 844 } });

  test('every kind of page is there to read', async ({ page }) => {
    for (const route of sampleRoutes()) {
      await page.goto(`.${route}`);
      await expect(page.locator('h1'), route).toHaveText(/\w/);
      await expect(page.locator('main :is(p, li, a):visible').first(), route).toBeVisible();
      await expect(page.getByRole('button', { name: 'Search', exact: true })).toBeHidden();
    }
  });

  test('the drawer and its groups still lead to a page', async ({ page }) => {
    await page.goto('./');
    await page.locator('summary', { hasText: 'Menu' }).click();
    await page.locator('summary', { hasText: 'Ambrey Lore' }).click();
    await page.getByRole('link', { name: 'Faith', exact: true }).click();
    await expect(page.getByRole('heading', { name: 'The Herons' })).toBeVisible();
  });
});

const STORES = [
  'layout:slash-key',
  'lore:map-visits',
  'lore:rolls',
  'mtg-decks:cards',
  'mtg-decks:playtests',
  'pdf-viewer:bookmarks',
  'pdf-viewer:character-keys',
  'pdf-viewer:forms',
  'pdf-viewer:open-characters',
  'pdf-viewer:visits',
  'recipes.browsing',
  'recipes.index-visits',
  'recipes.measures',
  'recipes.plan',
  'recipes.progress',
  'recipes.shopping',
  'recipes.timers',
];

/** Does, from a fresh start, each thing that the site remembers. */
async function useEveryStore(page: Page) {
  await visit(page, '/Recipes?diet=vegan');
  await expect(button(page, 'Clear filters')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Squash Frittata' })).toBeHidden();
  await page
    .getByRole('link', { name: /^View Recipe/ })
    .first()
    .click();
  await expect(page.getByRole('link', { name: 'All recipes' })).toHaveAttribute('href', /diet=vegan$/);

  await visit(page, '/Recipes/SquashFrittata');
  await page.getByRole('checkbox', { name: '8 large eggs' }).check();
  await page.getByRole('radio', { name: 'US' }).check();
  await expect(page.getByText(/Heat the oven to 400°F/)).toBeVisible();
  await button(page, 'Add to shopping list').click();
  await button(page, '22 to 25 minutes').click();
  await page.getByRole('link', { name: /^Shopping list/ }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Shopping List');
  await page.getByRole('checkbox', { name: /^8 large eggs/ }).check();
  await page.getByRole('link', { name: 'Meal plan' }).click();
  await button(page, 'Fill empty days').click();
  await expect(page.getByRole('link', { name: 'Make shopping list' })).toBeVisible();
  await expect(page.getByRole('timer')).toHaveCount(1);

  await page.keyboard.press('/');
  await page.getByRole('checkbox', { name: 'Open search with the / key' }).uncheck();

  await visit(page, '/Magic/Modern/Wings');
  await expect(shownCard(page).locator('img')).toBeVisible();
  await page.getByRole('tab', { name: 'Playtest' }).click();
  await button(page, 'Keep').click();
  await expect(page.getByText('Turn 1 · 7 in hand')).toBeVisible();

  await visit(page, '/Santryl/Map#eelby');
  await expect(page.getByRole('link', { name: 'Read about Eelby' })).toBeVisible();

  await visit(page, '/BeyondTheVeil/Book/playing');
  await button(page, 'Roll 2d4+1').click();
  await expect(page.getByRole('region', { name: 'Dice' })).toBeVisible();

  await visit(page, '/Btv/Read');
  await opened(page);
  await expect(pageField(page)).toHaveValue('1');
  await page.keyboard.press('n');
  await expect(pageField(page)).toHaveValue('2');
  await page.keyboard.press('?');
  await page.getByRole('checkbox', { name: /^Use single letters/ }).uncheck();

  await visit(page, '/Btv/Sheet');
  const player = page.getByRole('textbox', { name: 'Player' });
  await expect(button(page, 'Characters: Character 1')).toBeVisible();
  await expect(player).toHaveValue('');
  await player.fill('Wren');
  await player.blur();
  await expect(player).toHaveValue('Wren');
}

const STORAGE_FAULTS = {
  blocked: () => {
    const denied = {
      get() {
        throw new DOMException('Access is denied.', 'SecurityError');
      },
    };
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB', 'caches']) {
      Object.defineProperty(window, name, denied);
    }
    Object.defineProperty(navigator, 'serviceWorker', denied);
  },
  full: () => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', (localStorage.getItem('filler') ?? '') + 'x'.repeat(size));
      } catch {
        // There may be room for half as much.
      }
    }
  },
  'cut short': () => {
    Storage.prototype.getItem = () => '{"version":1,"data":[{"na';
  },
  'the wrong shape': () => {
    Storage.prototype.getItem = () => '{"version":1,"data":[null,7,{"id":{}},[[]]]}';
  },
};

for (const [fault, cause] of Object.entries(STORAGE_FAULTS)) {
  test(`everything that is remembered still works when storage is ${fault}`, async ({ page, scryfall }) => {
    await page.addInitScript(cause);
    await useEveryStore(page);
    expect(scryfall.requests).not.toEqual([]);
    for (const route of ['/', '/Recipes', '/CustomPrecon/NightFerry', '/Santryl/Faith', '/Santryl/Map']) {
      await visit(page, route);
      await expect(page.locator('main img').first(), route).toBeAttached();
    }
  });
}

test('stores that keep their outline but hold the wrong things are started afresh', async ({
  page,
  scryfall,
}) => {
  await useEveryStore(page);
  await visit(page, '/');
  const spoilt = await page.evaluate(() =>
    Object.keys(localStorage).map((key) => {
      const { version, data } = JSON.parse(localStorage[key]);
      const spoil = (_, value) => (typeof value === 'object' ? value : { was: value });
      localStorage[key] = JSON.stringify({ version, data: JSON.parse(JSON.stringify(data), spoil) });
      return key.replace('/hobby/', '');
    }),
  );
  expect(spoilt.sort()).toEqual(STORES);

  const asked = scryfall.requests.length;
  await useEveryStore(page);
  expect(scryfall.requests.length).toBeGreaterThan(asked);
});

testWithWorker(
  'with no room to keep a book, saving says so and the book still reads',
  async ({ page, context, host }) => {
    const devtools = await context.newCDPSession(page);
    await devtools.send('Storage.overrideQuotaForOrigin', {
      origin: new URL(host.url).origin,
      quotaSize: 100_000,
    });
    await visit(page, '/Btv/Read');
    await button(page, /Save for offline/).click();
    await expect(button(page, /Saving failed/)).toBeVisible();
    await visit(page, '/Btv/Read#page=4');
    await expect(page.locator('.page[data-page-number="4"]')).toContainText(/Making a Passenger/i);
  },
);

testWithWorker(
  'pages and search still come after the browser has thrown away the offline copy',
  async ({ page }) => {
    await visit(page, '/');
    await keptOffline(page);
    await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
    await visit(page, '/Recipes');
    await page.keyboard.type('/tussock');
    await page.getByRole('option', { name: /^Tussock/ }).click();
    await expect(page.getByRole('heading', { name: 'Tussock' })).toBeInViewport();
  },
);

for (const [fault, mode] of [
  ['down', 'down'],
  ['answering with rubbish', 'rubbish'],
]) {
  test(`a shelf and its decks read while Scryfall is ${fault}`, async ({ page, scryfall }) => {
    scryfall.mode = mode;
    await visit(page, '/Magic/Modern');
    await page.getByRole('link', { name: 'View Decklist: Cheap Wings' }).click();
    await expect(page.getByRole('dialog').getByRole('button', { name: 'Retry' })).toBeVisible();
    await expect(page.getByRole('list', { name: 'Sideboard' })).toBeVisible();
    await expect(shownCard(page).getByRole('img', { name: 'Consider' })).toContainText('Instant');
    expect(scryfall.requests).not.toEqual([]);
  });
}

test.describe('the Content-Security-Policy', () => {
  test.use({ expectedErrors: /Content Security Policy/ });

  test('stops an inline script, and says so where these tests would notice', async ({ page }) => {
    await visit(page, '/');
    const complaint = page.waitForEvent('console', (message) => message.type() === 'error');
    await page.evaluate(() =>
      document.head.append(
        Object.assign(document.createElement('script'), { text: 'document.title = "Ran"' }),
      ),
    );
    expect((await complaint).text()).toContain('Content Security Policy');
    await expect(page).toHaveTitle('Pan & Paper');
  });
});
