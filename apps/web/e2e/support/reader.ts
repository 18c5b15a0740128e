import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from '@playwright/test';
import { sendFile } from '@site/engine/tools';
import { expect, test as base, visit } from './test';

export * from '@site/pdf-viewer/testing/fieldGuide';
export * from '@site/pdf-viewer/testing/samplePdfs';

export const WORLD_BOOK = '/Dnd/DndRules';
export const RULEBOOK = '/Btv/Read';

export const inRanges =
  (bytes: Uint8Array): RequestListener =>
  (request, response) =>
    sendFile(request, response, 'book.pdf', Buffer.from(bytes));

type Answer = Uint8Array | RequestListener;

export const test = base.extend<{
  serve: (answer: Answer) => void;
  read: (path: string, answer: Answer) => Promise<void>;
}>({
  /** Answers requests for any of the site's PDFs, from a real server so that headers and encodings are real. */
  async serve({ context }, use) {
    let listener: RequestListener | undefined;
    const server = createServer((request, response) => listener?.(request, response));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const url = `http://localhost:${(server.address() as AddressInfo).port}/book.pdf`;
    await context.route('**/*.pdf', (route) => route.continue({ url }));
    await use((answer) => (listener = typeof answer === 'function' ? answer : inRanges(answer)));
    server.close().closeAllConnections();
  },
  /** Opens one of the reader's pages with this PDF in place of its own. */
  async read({ page, serve }, use) {
    await use(async (path, answer) => {
      serve(answer);
      await visit(page, path);
      await opened(page);
    });
  },
});

export const pages = (page: Page) => page.getByRole('region', { name: 'Document pages' });
export const sheet = (page: Page, number: number) => page.locator(`.page[data-page-number="${number}"]`);
export const pageField = (page: Page) => page.getByRole('textbox', { name: 'Page', exact: true });
export const zoomField = (page: Page) => page.getByRole('combobox', { name: 'Zoom' });
export const press = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true }).click();

export const opened = (page: Page) =>
  expect(pages(page)).toHaveAttribute('aria-busy', 'false', { timeout: 60_000 });

export async function choose(page: Page, item: string) {
  await press(page, 'More tools');
  await page.getByRole('menu').getByText(item, { exact: true }).click();
}

export async function goTo(page: Page, label: string | number) {
  await pageField(page).fill(String(label));
  await pageField(page).press('Enter');
}

export function pick(page: Page, name: string, bytes: Uint8Array) {
  return page.locator('input[type=file]').setInputFiles({ name, mimeType: '', buffer: Buffer.from(bytes) });
}

/** The numbers of the pages that hold a canvas. */
export function drawnPages(page: Page) {
  return page
    .locator('.page:has(canvas)')
    .evaluateAll((all) => all.map((each) => Number(each.dataset.pageNumber)));
}

/** Waits until these pages are wholly in view, side by side, and as large as the margin allows. */
export async function expectFitted(page: Page, numbers: number[], margin = 45) {
  await expect(async () => {
    const frame = await pages(page).evaluate((element) => {
      const { x, y } = element.getBoundingClientRect();
      return { x, y, width: element.clientWidth, height: element.clientHeight };
    });
    const boxes = await Promise.all(
      numbers.map(async (number) => (await sheet(page, number).boundingBox())!),
    );
    const [left, right] = [boxes[0]!.x, boxes.at(-1)!.x + boxes.at(-1)!.width];
    const top = Math.min(...boxes.map(({ y }) => y));
    const height = Math.max(...boxes.map((box) => box.height));
    const gaps = [
      left - frame.x,
      top - frame.y,
      frame.x + frame.width - right,
      frame.y + frame.height - top - height,
    ];
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(0);
    const spare = Math.min(frame.width - (right - left), frame.height - height);
    expect(Math.abs(spare - margin)).toBeLessThanOrEqual(3);
  }).toPass({ timeout: 20_000 });
}

/** The share of a page's picture that is not white. */
export function inkOn(page: Page, number: number) {
  return sheet(page, number)
    .locator('canvas')
    .first()
    .evaluate((canvas: HTMLCanvasElement) => {
      const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
      return data.filter((value, index) => index % 4 === 0 && value < 200).length / (data.length / 4);
    });
}
