import type { Page } from '@playwright/test';
import { keyboardJourney, operate, tabTo } from './support/keyboard';
import { characterSheet, fieldGuide, opened, pageField, pages, RULEBOOK, sheet } from './support/reader';
import { expect, expectAccessible, test, visit } from './support/test';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

async function visitWith(page: Page, pdf: Uint8Array) {
  await page.route('**/*.pdf', (route) => route.fulfill({ body: Buffer.from(pdf) }));
  await visit(page, RULEBOOK);
}

/** Opens the menu, and goes down it to an item. */
async function chooseByKeys(page: Page, item: string) {
  await tabTo(button(page, 'More tools'), 'Shift+Tab');
  await page.keyboard.press('Enter');
  const items = page.locator('[role^=menuitem]');
  await expect(items.first()).toBeFocused();
  const position = (await items.allTextContents()).indexOf(item);
  for (let index = 1; index <= position; index++) {
    await page.keyboard.press('ArrowDown');
    await expect(items.nth(index)).toBeFocused();
  }
  await expect(page.locator(':focus')).toHaveText(item);
  await expect(page.locator(':focus')).toBeInViewport();
  await page.keyboard.press('Enter');
}

keyboardJourney('pages, zoom, links, contents, thumbnails and find', async (page) => {
  const { keyboard } = page;
  const expectPage = (label: number) => expect(pageField(page)).toHaveValue(String(label));
  const widthOfPage = async () => (await sheet(page, 1).boundingBox())!.width;
  await visitWith(page, await fieldGuide());
  await opened(page);

  await test.step('pages and zoom', async () => {
    await operate(button(page, 'Next page'));
    await expectPage(2);
    const width = await widthOfPage();
    await operate(button(page, 'Zoom in'));
    await expect.poll(widthOfPage).toBeGreaterThan(width);
    await keyboard.press('0');
    await expect(page.getByLabel('Zoom', { exact: true })).toHaveValue('page-fit');
    await keyboard.press('End');
    await expectPage(12);
    await keyboard.type('g2\n');
    await expectPage(2);
    await expect(pages(page)).toBeFocused();
  });

  await test.step('a link is previewed, followed and retraced', async () => {
    await tabTo(sheet(page, 2).getByRole('link').nth(1));
    await expect(page.getByRole('tooltip')).toHaveText('Page 5');
    await expect(page.getByRole('tooltip')).toBeInViewport({ ratio: 0.9 });
    await keyboard.press('Escape');
    await expect(page.getByRole('tooltip')).toHaveCount(0);
    await keyboard.press('Enter');
    await expectPage(5);
    await keyboard.press('[');
    await expectPage(2);
    await keyboard.press('Alt+ArrowRight');
    await expectPage(5);
    await expect(sheet(page, 2)).not.toBeInViewport();
    // The links on page 2 are still drawn, but Tab does not go back for them.
    await keyboard.press('Tab');
    await expect(sheet(page, 2).locator(':focus')).toHaveCount(0);
    await pages(page).focus();
  });

  /** Where the panel covers the pages it has closed by itself. */
  async function closePanel() {
    if (await page.getByRole('navigation', { name: 'Document' }).isVisible()) await keyboard.press('Escape');
    await expect(pages(page)).toBeFocused();
  }

  await test.step('contents', async () => {
    await keyboard.press('s');
    await operate(button(page, 'Sections of Hill Giants'));
    await expectAccessible(page);
    await operate(button(page, 'Advice 8'));
    await expectPage(8);
    await closePanel();
  });

  await test.step('thumbnails are one tab stop', async () => {
    await keyboard.press('s');
    await operate(button(page, 'Pages'));
    await keyboard.press('Tab');
    await expect(button(page, 'Page 8')).toBeFocused();
    await expectAccessible(page);
    for (const key of ['Home', 'ArrowDown', 'ArrowRight', 'Enter']) await keyboard.press(key);
    await expectPage(4);
    await closePanel();
  });

  await test.step('find', async () => {
    const count = page.getByRole('search', { name: 'Document' }).getByRole('status');
    await keyboard.press('Control+f');
    await keyboard.type('lantern');
    await expect(count).toHaveText('2 of 10');
    await keyboard.press('Enter');
    await expect(sheet(page, 5).locator('.highlight.selected')).toBeInViewport();
    const list = button(page, 'List the matches');
    if ((await list.getAttribute('aria-expanded')) === 'false') await operate(list);
    await tabTo(button(page, /^Page 5 /));
    await expectAccessible(page);
    await keyboard.press('ArrowDown');
    await keyboard.press('Enter');
    await expect(count).toHaveText('4 of 10');
    await expect(sheet(page, 6).locator('.highlight.selected')).toBeInViewport();
    await keyboard.press('Escape');
    await expect(pages(page)).toBeFocused();
  });

  await test.step('the menu and the list of shortcuts', async () => {
    await chooseByKeys(page, 'Keyboard shortcuts');
    await expect(page.getByRole('dialog')).toBeFocused();
    await expectAccessible(page);
    await keyboard.press('Escape');
    await expect(button(page, 'More tools')).toBeFocused();
    await keyboard.press('ArrowDown');
    await expect(page.getByRole('menuitemcheckbox', { name: 'Page fit' })).toBeFocused();
    await keyboard.press('Escape');
    await expect(page.getByRole('menu')).toHaveCount(0);
    await expect(button(page, 'More tools')).toBeFocused();
  });
});

keyboardJourney('a locked book, then a form from the device', async (page) => {
  const { keyboard } = page;
  await visitWith(page, await fieldGuide({ password: 'sesame' }));
  await expect(page.getByLabel('Enter the password')).toBeFocused({ timeout: 60_000 });
  await keyboard.type('barley\n');
  await expect(page.getByText('Try again')).toBeVisible();
  await expectAccessible(page);
  await keyboard.type('sesame\n');
  await opened(page);

  const chooser = page.waitForEvent('filechooser');
  await tabTo(pages(page));
  await chooseByKeys(page, 'Open a PDF from this device');
  const buffer = Buffer.from(await characterSheet());
  await (await chooser).setFiles({ name: 'sheet.pdf', mimeType: 'application/pdf', buffer });

  const name = page.getByRole('textbox', { name: 'Name' });
  await tabTo(name);
  await keyboard.type('Wren of the fens');
  await operate(page.getByRole('combobox', { name: 'Calling' }), 'l');
  await operate(page.getByRole('checkbox', { name: 'Inspired' }), 'Space');
  await expect(name).toHaveValue('Wren of the fens');
  await expect(page.getByRole('combobox', { name: 'Calling' })).toHaveValue('Lamplighter');
  await expect(page.getByRole('checkbox', { name: 'Inspired' })).toBeChecked();

  const download = page.waitForEvent('download');
  await keyboard.press('Control+s');
  expect((await download).suggestedFilename()).toBe('sheet.pdf');

  await chooseByKeys(page, 'Clear your answers');
  await expectAccessible(page);
  await operate(button(page, 'Clear'));
  await expect(name).toHaveValue('');
});
