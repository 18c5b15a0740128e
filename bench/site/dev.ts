import { spawn } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Measurement } from '../measurement';
import { withBrowser, withNewVisitor } from '../support/browser';
import { SITE_COMMAND } from '../support/buildSite';
import { APP_FOLDER } from '../support/folders';
import { mediansOf } from '../support/medians';
import { BENCH_FOLDER } from '../support/peers';
import { copyStarter } from '../support/starter';
import { writeNotes } from './largeContent';

const ROUNDS = 7;

async function addressIn(output: NodeJS.ReadableStream): Promise<string> {
  for await (const line of createInterface(output)) {
    const [address] = /http:\S+\//.exec(line) ?? [];
    if (address) return address;
  }
  throw new Error('The development server stopped.');
}

/** From adding a line to a file until the open page shows it. */
async function secondsToSee(content: string, file: string, path: string): Promise<string> {
  const server = spawn(process.execPath, [...SITE_COMMAND, 'dev', '--port', '0'], {
    cwd: APP_FOLDER,
    env: {
      ...process.env,
      NO_COLOR: '1',
      SITE_CONTENT: content,
      SITE_CACHE: join(BENCH_FOLDER, 'starter/cache'),
    },
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const url = (await addressIn(server.stdout)) + path;
  server.stdout.resume();
  const { save } = await withBrowser((browser) =>
    withNewVisitor(browser, {}, async (page) => {
      await page.goto(url, { timeout: 0 });
      return mediansOf(ROUNDS, {
        async save() {
          await page.waitForSelector('html[data-hydrated]', { state: 'attached', timeout: 0 });
          await page.waitForLoadState('networkidle');
          const [line, started] = [`Saved at ${Date.now()}`, performance.now()];
          appendFileSync(join(content, file), `\n${line}\n`);
          await page.waitForFunction(
            (text) => document.querySelector('main')?.textContent.includes(text),
            line,
          );
          return performance.now() - started;
        },
      });
    }),
  ).finally(() => server.kill());
  return `${(save / 1000).toFixed(2)} s`;
}

export async function benchmarkDev(): Promise<Measurement[]> {
  const content = copyStarter('dev');
  const starter = await secondsToSee(content, 'recipes/Samosas.md', 'Recipes/Samosas');
  writeNotes(join(content, 'worlds/Notes'));
  const large = await secondsToSee(content, 'worlds/Notes/Note1.md', 'Notes/Note1');
  return [
    {
      what: 'npm run dev, from saving a file to seeing it',
      measured: `${starter}; ${large} with 1,000 more notes`,
    },
  ];
}
