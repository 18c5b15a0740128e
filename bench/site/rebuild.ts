import { appendFileSync, cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { APP_FOLDER } from '../support/folders';
import type { Measurement } from '../measurement';
import { buildSite } from '../support/buildSite';
import { mediansOf } from '../support/medians';
import { BENCH_FOLDER } from '../support/peers';

const ROUNDS = 3;

export async function benchmarkRebuild(): Promise<Measurement[]> {
  const content = join(BENCH_FOLDER, 'edited-content');
  rmSync(content, { recursive: true, force: true });
  cpSync(join(APP_FOLDER, 'content'), content, { recursive: true });

  const { cold, again } = await mediansOf(ROUNDS, {
    cold: async () => buildSite('edited', { content, isCold: true }).seconds,
    async again() {
      appendFileSync(join(content, 'recipes/Samosas.md'), '\nThey freeze well.\n');
      return buildSite('edited', { content }).seconds;
    },
  });
  return [
    {
      what: 'Rebuild after editing one recipe',
      measured: `${again.toFixed(1)} s against ${cold.toFixed(1)} s cold: ${(again / cold).toFixed(2)}`,
      target: 'at most 0.25',
      met: again <= cold / 4,
    },
  ];
}
