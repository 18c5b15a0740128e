import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Measurement } from '../measurement';
import { buildSite, type Built } from '../support/buildSite';
import { writeTenfoldContent } from './tenfoldContent';
import { typingIn } from './typing';

function deckDataMegabytes({ folder }: Built): number {
  const paths = readdirSync(join(folder, 'data'), { recursive: true, encoding: 'utf8' });
  return paths
    .filter((path) => /Magic.*\.json$/.test(path))
    .reduce((sum, path) => sum + statSync(join(folder, 'data', path)).size / 1e6, 0);
}

export async function benchmarkGrowth(): Promise<Measurement[]> {
  const starter = buildSite('starter', { isCold: true });
  const tenfold = buildSite('tenfold', { isCold: true, content: writeTenfoldContent() });

  function row(what: string, unit: string, measure: (built: Built) => number): Measurement {
    const [small, large] = [measure(starter), measure(tenfold)];
    return {
      what: `Ten times the content: ${what}`,
      measured: `${large.toFixed(1)} ${unit} against ${small.toFixed(1)} ${unit}: ${(large / small).toFixed(1)} times`,
    };
  }

  return [
    row('cold build', 's', ({ seconds }) => seconds),
    row('peak memory', 'GB', ({ peakMegabytes }) => peakMegabytes / 1024),
    row("the decks' page data", 'MB', deckDataMegabytes),
    ...(await typingIn(tenfold.folder, 'Ten times the content')),
  ];
}
