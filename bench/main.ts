import { availableParallelism, cpus, totalmem } from 'node:os';
import { benchmarkDeck } from './deck';
import type { Measurement } from './measurement';
import { benchmarkReader } from './reader';
import { benchmarkGrowth } from './site/growth';
import { benchmarkLighthouse } from './site/lighthouse';
import { benchmarkPaint } from './site/paint';
import { benchmarkRebuild } from './site/rebuild';
import { benchmarkScriptWeight } from './site/scriptWeight';
import { benchmarkSearch } from './site/search';
import { withBrowser } from './support/browser';

const BENCHMARKS: Record<string, () => Promise<Measurement[]>> = {
  weight: benchmarkScriptWeight,
  paint: benchmarkPaint,
  lighthouse: benchmarkLighthouse,
  search: benchmarkSearch,
  deck: benchmarkDeck,
  reader: benchmarkReader,
  rebuild: benchmarkRebuild,
  growth: benchmarkGrowth,
};

const known = Object.keys(BENCHMARKS);
const chosen = process.argv.slice(2);
const unknown = chosen.find((name) => !known.includes(name));
if (unknown) throw new Error(`There is no benchmark "${unknown}". Choose from ${known.join(', ')}.`);

const chromium = await withBrowser(async (browser) => browser.version());
const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB`;
console.log(`${machine}; Node ${process.versions.node}; Chromium ${chromium}\n`);
console.log('| What | Measured | Target | Met |\n| --- | --- | --- | --- |');

for (const [name, run] of Object.entries(BENCHMARKS)) {
  if (chosen.length > 0 && !chosen.includes(name)) continue;
  for (const { what, measured, target, met } of await run()) {
    console.log(`| ${what} | ${measured} | ${target} | ${met ? 'yes' : '**no**'} |`);
  }
}
