import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test as base, vi } from 'vitest';
import { createScryfallStandIn } from '../../../packages/mtg-decks/src/testing/scryfallStandIn';
import { serveStandIn } from '../../../packages/mtg-decks/src/testing/serveStandIn';

const MOUNTAIN = { name: 'Mountain', manaCost: '', typeLine: 'Basic Land — Mountain' };
const SHOCK = { name: 'Shock', manaCost: '{R}', typeLine: 'Instant' };
const OLD_CARDS = JSON.stringify([MOUNTAIN]);

async function setUp() {
  const folder = mkdtempSync(join(tmpdir(), 'cards-sync-'));
  const pathOf = (name: string) => join(folder, 'decks', name);
  mkdirSync(pathOf('lists'), { recursive: true });
  writeFileSync(pathOf('lists/Burn.txt'), '4 Shock\n56 Mountain\n');
  writeFileSync(pathOf('cards.json'), OLD_CARDS);
  const scryfall = createScryfallStandIn([MOUNTAIN, SHOCK]);
  const server = await serveStandIn(scryfall);

  function start() {
    const args = ['--conditions=@site/source', 'node_modules/@site/engine/bin.js', 'cards:sync'];
    const env = { ...process.env, DEBUG: '', SITE_CONTENT: folder, SCRYFALL_API: server.baseUrl };
    const child = spawn(process.execPath, args, { cwd: join(import.meta.dirname, '..'), env });
    const ended = Promise.all([once(child, 'exit'), text(child.stdout), text(child.stderr)]);
    return { child, result: ended.then(([[code], out, errors]) => ({ code, out, errors })) };
  }

  return {
    scryfall,
    pathOf,
    start,
    run: () => start().result,
    cards: () => readFileSync(pathOf('cards.json'), 'utf8'),
    remove() {
      server.close();
      rmSync(folder, { recursive: true });
    },
  };
}

const test = base.extend<{ site: Awaited<ReturnType<typeof setUp>> }>({
  async site({ onTestFinished }, use) {
    const site = await setUp();
    onTestFinished(site.remove);
    await use(site);
  },
});

test('swaps in a whole new cards.json, and shows its progress', async ({ site }) => {
  const oldFile = statSync(site.pathOf('cards.json')).ino;
  const { code, out, errors } = await site.run();

  expect({ code, errors }).toEqual({ code: 0, errors: '' });
  expect(out).toContain('Cards: 2 of 2\nSaved 2 cards to cards.json, with 0 errors and 0 warnings.');
  expect(JSON.parse(site.cards())).toMatchObject([MOUNTAIN, { ...SHOCK, image: expect.any(String) }]);
  expect(site.scryfall.requests).toMatchObject([{ userAgent: 'HobbySiteCardSync/1.0' }]);
  expect(statSync(site.pathOf('cards.json')).ino).not.toBe(oldFile);
  expect(readdirSync(site.pathOf('.')).sort()).toEqual(['cards.json', 'lists']);
});

test('starts a cards.json, and succeeds in spite of warnings', async ({ site }) => {
  rmSync(site.pathOf('cards.json'));
  writeFileSync(site.pathOf('lists/Burn.txt'), '55 Mountain\n5 Shock\n');
  const { code, errors } = await site.run();

  expect(errors).toContain('Burn.txt:2: warning: There are 5 copies of Shock');
  expect([code, JSON.parse(site.cards()).length]).toEqual([0, 2]);
});

test('fails on an unknown name, but saves the other cards', async ({ site }) => {
  writeFileSync(site.pathOf('lists/Burn.txt'), '56 Mountain\n4 Shocj\n');
  const { code, errors } = await site.run();

  expect(errors).toContain('Burn.txt:2: error: No card is named "Shocj". Did you mean "Shock"?');
  expect(code).toBe(1);
  expect(JSON.parse(site.cards())).toMatchObject([{ ...MOUNTAIN, image: expect.any(String) }]);
});

test('leaves the old file whole when the service is down', async ({ site }) => {
  site.scryfall.mode = 'down';
  const { code, errors } = await site.run();

  expect(errors).toContain('Scryfall could not be reached. Are you online? cards.json is unchanged.');
  expect([code, site.cards()]).toEqual([1, OLD_CARDS]);
});

test('leaves a damaged file for the owner to mend', async ({ site }) => {
  const damaged = OLD_CARDS.slice(0, -9);
  writeFileSync(site.pathOf('cards.json'), damaged);
  const { code, errors } = await site.run();

  expect(errors).toContain('cards.json:1: error:');
  expect([code, site.cards()]).toEqual([1, damaged]);
});

// Windows cannot send one process a Ctrl-C.
test.skipIf(process.platform === 'win32')('leaves the old file whole after Ctrl-C', async ({ site }) => {
  site.scryfall.gate = new Promise(() => undefined);
  const { child, result } = site.start();
  await vi.waitUntil(() => site.scryfall.requests.length > 0, { timeout: 100_000 });
  child.kill('SIGINT');

  expect(await result).toMatchObject({ code: 130, errors: 'Stopped. cards.json is unchanged.\n' });
  expect(site.cards()).toBe(OLD_CARDS);
  expect(readdirSync(site.pathOf('.')).sort()).toEqual(['cards.json', 'lists']);
});
