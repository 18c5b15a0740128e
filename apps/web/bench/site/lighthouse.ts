import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { launchOptions } from '../../../../tooling/browser';
import type { Measurement } from '../measurement';
import { MAIN_PAGES, withSite } from '../support/browser';
import { buildSite } from '../support/buildSite';
import { median } from '../support/medians';
import { installPeers } from '../support/peers';

const ROUNDS = 3;
const LEAST_SCORES = { performance: 98, accessibility: 100, 'best-practices': 100, seo: 100 };
const MOST_SHIFT = 0.01;

interface Report {
  categories: Record<string, { score: number }>;
  audits: { 'cumulative-layout-shift': { numericValue: number } };
}

async function audit(program: string, url: string): Promise<Report> {
  const { executablePath, args = [] } = launchOptions();
  const flags = [
    '--headless',
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ...args.map((arg) => arg.replace(/=(.*)/, '="$1"')),
  ];
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [program, url, '--quiet', '--output=json', `--chrome-flags=${flags.join(' ')}`],
    {
      env: { ...process.env, CHROME_PATH: executablePath },
      maxBuffer: 2 ** 28,
    },
  );
  return JSON.parse(stdout) as Report;
}

export async function benchmarkLighthouse(): Promise<Measurement[]> {
  const program = join(
    installPeers('lighthouse', { lighthouse: '12.8.2' }),
    'node_modules/lighthouse/cli/index.js',
  );
  return withSite(buildSite('starter').folder, async (urlOf) => {
    const rows: Measurement[] = [];
    for (const path of MAIN_PAGES) {
      const reports: Report[] = [];
      while (reports.length < ROUNDS) reports.push(await audit(program, urlOf(path)));
      const scores = Object.entries(LEAST_SCORES).map(([category, least]) => ({
        least,
        score: Math.round(100 * median(reports.map(({ categories }) => categories[category]?.score ?? 0))),
      }));
      const shift = median(reports.map(({ audits }) => audits['cumulative-layout-shift'].numericValue));
      rows.push({
        what: `Lighthouse mobile, ${path}`,
        measured: `${scores.map(({ score }) => score).join(', ')}; shift ${shift.toFixed(3)}`,
        target: `${Object.values(LEAST_SCORES).join(', ')}; under ${MOST_SHIFT}`,
        met: scores.every(({ score, least }) => score >= least) && shift < MOST_SHIFT,
      });
    }
    return rows;
  });
}
