import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Measurement } from '../measurement';
import { buildSite } from '../support/buildSite';
import { mediansOf } from '../support/medians';
import { copyStarter } from '../support/starter';

const ROUNDS = 3;

export async function benchmarkRebuild(): Promise<Measurement[]> {
  const content = copyStarter('edited');
  const { cold, again } = await mediansOf(ROUNDS, {
    cold: async () => buildSite('edited', { content, isCold: true }).seconds,
    async again() {
      appendFileSync(join(content, 'recipes/Samosas.md'), '\nThey freeze well.\n');
      return buildSite('edited', { content }).seconds;
    },
  });
  return [
    { what: 'Cold build of the starter site', measured: `${cold.toFixed(1)} s` },
    { what: 'Build after one recipe changes', measured: `${again.toFixed(1)} s` },
  ];
}
