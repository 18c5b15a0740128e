import { availableParallelism, cpus, totalmem } from 'node:os';
import { benchmarkDeck } from './deck';
import type { Measurement } from './measurement';
import { benchmarkDev } from './site/dev';
import { benchmarkGrowth } from './site/growth';
import { benchmarkLighthouse } from './site/lighthouse';
import { benchmarkNotes } from './site/notes';
import { benchmarkPaint } from './site/paint';
import { benchmarkPictures } from './site/pictures';
import { benchmarkRebuild } from './site/rebuild';
import { benchmarkScriptWeight } from './site/scriptWeight';
import { benchmarkTyping } from './site/typing';
import { withBrowser } from './support/browser';

const BENCHMARKS: Record<string, () => Promise<Measurement[]>> = {
  weight: benchmarkScriptWeight,
  paint: benchmarkPaint,
  pictures: benchmarkPictures,
  lighthouse: benchmarkLighthouse,
  typing: benchmarkTyping,
  deck: benchmarkDeck,
  rebuild: benchmarkRebuild,
  dev: benchmarkDev,
  notes: benchmarkNotes,
  growth: benchmarkGrowth,
};

const known = Object.keys(BENCHMARKS);
const chosen = process.argv.slice(2);
const unknown = chosen.find((name) => !known.includes(name));
if (unknown) throw new Error(`There is no benchmark "${unknown}". Choose from ${known.join(', ')}.`);

const chromium = await withBrowser(async (browser) => browser.version());
const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB`;
console.log(`${machine}; Node ${process.versions.node}; Chromium ${chromium}\n`);
console.log('| What | Measured |\n| --- | --- |');

for (const [name, run] of Object.entries(BENCHMARKS)) {
  if (chosen.length > 0 && !chosen.includes(name)) continue;
  for (const { what, measured } of await run()) {
    console.log(`| ${what} | ${measured} |`);
  }
}
