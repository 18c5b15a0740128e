import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Measurement } from '../measurement';
import { MAIN_PAGES, withSite } from '../support/browser';
import { median } from '../support/medians';
import { installPeers } from '../support/peers';
import { buildPublished } from '../support/published';
import { startStandIn, type StandIn } from '../support/scryfall';

const ROUNDS = 5;
const CATEGORIES = ['performance', 'accessibility', 'best-practices', 'seo'];

interface Report {
  categories: Record<string, { score: number }>;
  audits: { 'cumulative-layout-shift': { numericValue: number } };
}

async function audit(program: string, url: string, { launchOptions }: StandIn): Promise<Report> {
  const { executablePath, args = [] } = launchOptions;
  const flags = [
    '--headless',
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ...args.map((arg) => arg.replace(/=(.*)/, '="$1"')),
  ];
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [program, url, '--quiet', '--output=json', `--chrome-flags=${flags.join(' ')}`],
    { env: { ...process.env, CHROME_PATH: executablePath }, maxBuffer: 2 ** 28 },
  );
  return JSON.parse(stdout) as Report;
}

export async function benchmarkLighthouse(): Promise<Measurement[]> {
  const peers = installPeers('lighthouse', { lighthouse: '12.8.2' });
  const program = join(peers, 'node_modules/lighthouse/cli/index.js');
  const folder = await buildPublished();
  const scryfall = await startStandIn([]);

  return withSite(folder, async (urlOf) => {
    const rows: Measurement[] = [];
    for (const path of [...MAIN_PAGES, '/Magic/Commander/Boros']) {
      const reports: Report[] = [];
      while (reports.length < ROUNDS) reports.push(await audit(program, urlOf(path), scryfall));
      const scores = CATEGORIES.map((category) =>
        Math.round(100 * median(reports.map(({ categories }) => categories[category]?.score ?? 0))),
      );
      const shift = median(reports.map(({ audits }) => audits['cumulative-layout-shift'].numericValue));
      rows.push({
        what: `Lighthouse mobile, ${path}`,
        measured: `${scores.join(', ')}; shift ${shift.toFixed(3)}`,
      });
    }
    return rows;
  }).finally(scryfall.close);
}
