import { SAMPLE_ROUTES } from './support/routes';
import { expect, test, visit } from './support/test';

test.describe('with scripts off', () => {
  test.use({ javaScriptEnabled: false, viewport: { width: 390, height: 844 } });

  test('every kind of page is there to read', async ({ page }) => {
    for (const route of SAMPLE_ROUTES) {
      await page.goto(`.${route}`);
      await expect(page.locator('h1'), route).toHaveText(/\w/);
      await expect(page.getByRole('button', { name: 'Search', exact: true })).toBeHidden();
    }
  });

  test('the drawer and its groups still lead to a page', async ({ page }) => {
    await page.goto('./');
    await page.locator('summary', { hasText: 'Menu' }).click();
    await page.locator('summary', { hasText: 'Santryl Lore' }).click();
    await page.getByRole('link', { name: 'Faith', exact: true }).click();
    await expect(page.getByRole('heading', { name: 'The Giants' })).toBeVisible();
  });
});

const STORAGE_FAULTS = {
  blocked: () => {
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB', 'caches']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied.', 'SecurityError');
        },
      });
    }
  },
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('The quota has been exceeded.', 'QuotaExceededError');
    };
  },
  'cut short': () => {
    Storage.prototype.getItem = () => '{"version":1,"data":[{"na';
  },
  'the wrong shape': () => {
    Storage.prototype.getItem = () => '{"version":1,"data":[null,7,{"id":{}},[[]]]}';
  },
};

for (const [fault, cause] of Object.entries(STORAGE_FAULTS)) {
  test(`every kind of page works when storage is ${fault}`, async ({ page }) => {
    await page.addInitScript(cause);
    for (const route of SAMPLE_ROUTES) {
      await visit(page, route);
      await page.waitForLoadState('networkidle');
      await expect(page.locator('h1'), route).not.toHaveText(/Unexpected Application Error/);
    }
    await expect(page.locator('.page canvas').first()).toBeVisible();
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
    await expect(page).toHaveTitle('Ladle & Lore');
  });
});
