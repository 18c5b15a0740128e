import type { ServerResponse } from 'node:http';
import { gzipSync } from 'node:zlib';
import {
  choose,
  fieldGuide,
  goTo,
  inkOn,
  inRanges,
  jbig2Page,
  jpeg2000Page,
  opened,
  pageField,
  pages,
  pick,
  press,
  RULEBOOK,
  scriptedDocument,
  sheet,
  sheetsOfSizes,
  shiftJisPage,
  test,
  WORLD_BOOK,
} from './support/reader';
import { expect, visit } from './support/test';

const longBook = await fieldGuide({ pages: 40, paddingPerPage: 150_000 });

test('a missing PDF is not found, whether answered by a 404 or a web page, until Retry finds it', async ({
  page,
  serve,
}) => {
  serve((_, response) => response.writeHead(404).end());
  await visit(page, RULEBOOK);
  await expect(page.getByRole('alert')).toContainText(/Cannot load document.*Not found/);
  await expect(page.getByRole('progressbar')).toHaveCount(0);

  serve((_, response) => response.writeHead(503).end());
  await press(page, 'Retry');
  await expect(page.getByRole('alert')).toContainText('error 503');

  serve((_, response) =>
    response.writeHead(200, { 'Content-Type': 'text/html' }).end('<!doctype html><p>Home'),
  );
  await press(page, 'Retry');
  await expect(page.getByRole('alert')).toContainText('Not found');

  serve(await fieldGuide());
  await press(page, 'Retry');
  await expect(sheet(page, 1)).toContainText('A Field Guide');
});

for (const [server, body, headers, progress] of [
  ['gives a length but no ranges', longBook, { 'Content-Length': longBook.length }, /^Loading… (49|50)%$/],
  ['sends no length', longBook, {}, /^Loading…$/],
  [
    'gzips',
    gzipSync(longBook),
    { 'Content-Encoding': 'gzip', 'Content-Length': gzipSync(longBook).length },
    /^Loading…$/,
  ],
] as const) {
  test(`a book opens, with honest progress, from a server that ${server}`, async ({ page, serve }) => {
    const half = body.length >> 1;
    const unfinished: ServerResponse[] = [];
    serve((_, response) => {
      response.writeHead(200, headers).write(body.subarray(0, half));
      unfinished.push(response);
    });
    const answered = page.waitForResponse('**/*.pdf');
    await visit(page, RULEBOOK);
    await answered;
    await expect(page.getByText(/^Loading/)).toHaveText(progress);
    serve((_, response) => response.writeHead(200, headers).end(body));
    for (const response of unfinished) response.end(body.subarray(half));
    await expect(sheet(page, 1)).toContainText('A Field Guide');
  });
}

test('a book is fetched in ranges of 65,536 bytes, and a dropped connection can be retried', async ({
  page,
  read,
  serve,
}) => {
  const ranges: number[][] = [];
  await read(WORLD_BOOK, (request, response) => {
    ranges.push(request.headers.range!.match(/\d+/g)!.map(Number));
    inRanges(longBook)(request, response);
  });
  expect(ranges[0]).toEqual([0, 65_535]);
  for (const [first, last] of ranges) {
    expect(first! % 65_536).toBe(0);
    expect(last === longBook.length - 1 || (last! + 1) % 65_536 === 0).toBe(true);
  }
  expect(ranges.reduce((sum, [first, last]) => sum + last! - first!, 0)).toBeLessThan(longBook.length / 4);

  serve((request) => request.socket.destroy());
  await goTo(page, 30);
  await expect(page.getByText('Some pages could not be fetched')).toBeVisible();
  serve(longBook);
  await press(page, 'Retry');
  await expect(sheet(page, 30)).toContainText('Leaf 30');
  // The last of the neighbours to be fetched.
  await expect(sheet(page, 27)).toContainText('Leaf 27');

  serve(await fieldGuide({ pages: 41, paddingPerPage: 150_000 }));
  await goTo(page, 18);
  await expect(page.getByRole('alert')).toContainText('The file has changed');
  await press(page, 'Retry');
  await expect(page.getByText('of 41')).toBeVisible();
});

test('a reader whose worker could not be fetched says so, and recovers', async ({ page, serve }) => {
  serve(await fieldGuide());
  await page.route('**/pdf.worker.*', (route) => route.abort());
  await visit(page, RULEBOOK);
  await expect(page.getByRole('alert')).toContainText('The reader could not be fetched');
  await page.unroute('**/pdf.worker.*');
  await press(page, 'Retry');
  await opened(page);
});

test('a copy of the assets that has only the legacy worker still opens a book', async ({ page, read }) => {
  await page.route('**/pdf.worker.modern.js', (route) => route.fulfill({ status: 404 }));
  await read(RULEBOOK, await fieldGuide());
  await expect(sheet(page, 1)).toContainText('A Field Guide');
});

test('tools that could not be fetched leave the book readable, and say so', async ({ page, read }) => {
  await page.route('**/extras-*.js', (route) => route.abort());
  await read(RULEBOOK, await fieldGuide());
  await expect(page.getByText('The reader’s tools could not be fetched')).toBeVisible();
  await goTo(page, 5);
  await expect(sheet(page, 5)).toContainText('Leaf 5');
  await page.unroute('**/extras-*.js');
  await press(page, 'Retry');
  await press(page, 'Contents and pages');
  await expect(page.getByRole('button', { name: 'Marsh Lights 5' })).toBeVisible();
});

for (const [browser, setUp, worker] of [
  ['with the newest built-ins', '', 'pdf.worker.modern.js'],
  ['without them', 'delete Map.prototype.getOrInsertComputed; delete Math.sumPrecise', 'pdf.worker.js'],
] as const) {
  test(`a browser ${browser} gets the build of pdf.js that suits it`, async ({ page, read }) => {
    test.skip(!setUp && !(await page.evaluate('"sumPrecise" in Math')), 'This Chromium is too old.');
    await page.addInitScript(setUp);
    await read(RULEBOOK, await fieldGuide());
    await expect(sheet(page, 1)).toContainText('A Field Guide');
    expect(page.workers().map((each) => each.url().split('/').at(-1))).toEqual([worker]);
  });
}

test('a locked PDF: try again, Cancel is final, then it opens', async ({ page, serve }) => {
  serve(await fieldGuide({ password: 'open sesame' }));
  await visit(page, RULEBOOK);
  const password = page.getByLabel('Enter the password');
  await password.fill('open barley');
  await password.press('Enter');
  await expect(page.getByText('That password is wrong. Try again.')).toBeVisible();

  await page.keyboard.press('Escape');
  await expect(page.getByRole('alert')).toContainText('without its password');
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await press(page, 'Retry');
  await expect(page.getByText('Try again')).toHaveCount(0);
  await password.fill('open sesame');
  await press(page, 'Open');
  await expect(sheet(page, 1)).toContainText('A Field Guide');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('JPEG 2000, JBIG2 and Shift JIS are drawn with files from under the sub-path', async ({
  page,
  read,
}) => {
  await read(RULEBOOK, await jpeg2000Page());
  expect(await inkOn(page, 1)).toBeGreaterThan(0.9);

  await read(RULEBOOK, await jbig2Page());
  expect(await inkOn(page, 1)).toBeGreaterThan(0.9);

  await read(RULEBOOK, await shiftJisPage());
  await expect(sheet(page, 1)).toContainText('あい');
  expect(await inkOn(page, 1)).toBeGreaterThan(0.002);
});

test('a local file opens only if it ends in .pdf, as often as it is picked, and is sent nowhere', async ({
  page,
  read,
}) => {
  await read(RULEBOOK, await fieldGuide());
  const sent: string[] = [];
  page.on('request', (request) => /\/(pdfjs|assets)\//.test(request.url()) || sent.push(request.url()));
  const notes = await sheetsOfSizes([
    [300, 400],
    [300, 400],
  ]);

  await pick(page, 'notes.pdf.txt', notes);
  await expect(page.getByText('“notes.pdf.txt” was not opened')).toBeVisible();
  await expect(sheet(page, 1)).toContainText('A Field Guide');

  await pick(page, 'Notes.PDF', notes);
  await expect(sheet(page, 1)).toContainText('Sheet 1');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Notes.PDF');
  await expect(page.locator('input[type=file]')).toHaveValue('');
  const firstOpening = await sheet(page, 1).elementHandle();

  await pick(page, 'Notes.PDF', notes);
  await expect.poll(() => firstOpening!.evaluate((element) => element.isConnected)).toBe(false);
  await expect(sheet(page, 1)).toContainText('Sheet 1');
  expect(sent).toEqual([]);

  await choose(page, 'Back to Last Crossing');
  await expect(sheet(page, 1)).toContainText('A Field Guide');
});

test('a dropped file opens, and its scripts do not run', async ({ page, read }) => {
  await read(RULEBOOK, await fieldGuide());
  const alerts: string[] = [];
  page.on('dialog', (dialog) => alerts.push(dialog.message()));
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], 'dropped.pdf'));
      return transfer;
    },
    [...(await scriptedDocument())],
  );

  await pages(page).dispatchEvent('dragover', { dataTransfer });
  await expect(page.getByText('Drop a PDF to open it')).toBeVisible();
  await pages(page).dispatchEvent('drop', { dataTransfer });
  await expect(sheet(page, 1)).toContainText('Quiet please');
  expect(alerts).toEqual([]);
});

test('opening and closing a long book 20 times leaves no canvases or workers behind', async ({
  page,
  read,
}) => {
  test.slow();
  await read(WORLD_BOOK, await fieldGuide({ pages: 200 }));
  await page.locator('a[href="/hobby/"]').first().click();
  for (let round = 0; round < 20; round++) {
    await expect(pageField(page)).toHaveCount(0);
    await page.goBack();
    await opened(page);
    const canvases = await page.evaluateHandle(() => [
      ...document.querySelectorAll<HTMLCanvasElement>('.page canvas'),
    ]);
    await expect.poll(() => page.workers().length).toBe(1);
    await page.goForward();
    await expect
      .poll(() => canvases.evaluate((all) => all.length > 0 && all.every(({ width }) => width === 0)))
      .toBe(true);
  }
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(page.locator('canvas')).toHaveCount(0);
  await expect(page.locator('link[href$="viewer.css"]')).toHaveCount(1);
});
