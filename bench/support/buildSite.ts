import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { APP_FOLDER } from './folders';
import { BENCH_FOLDER } from './peers';

export const BASE = '/hobby/';

const REPORT_PEAK =
  'data:text/javascript,process.on("exit",()=>console.log("peak",process.resourceUsage().maxRSS))';

export const SITE_COMMAND = ['--conditions=@site/source', 'node_modules/@site/engine/bin.js'];

export interface Built {
  folder: string;
  seconds: number;
  peakMegabytes: number;
}

/** Runs the site's real build. A cold one starts with no compiled code and no drawn pictures. */
export function buildSite(name: string, { content = '', isCold = false } = {}): Built {
  const [folder, cache] = [join(BENCH_FOLDER, name, 'site'), join(BENCH_FOLDER, name, 'cache')];
  if (isCold)
    for (const kept of [folder, cache, join(APP_FOLDER, '.cache/bundles')])
      rmSync(kept, { recursive: true, force: true });

  const started = performance.now();
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', REPORT_PEAK, ...SITE_COMMAND, 'build'],
    {
      cwd: APP_FOLDER,
      encoding: 'utf8',
      env: { ...process.env, SITE_BASE: BASE, SITE_OUT: folder, SITE_CACHE: cache, SITE_CONTENT: content },
    },
  );
  if (status !== 0) throw new Error(`The build of "${name}" failed:\n${stderr}`);
  // The code compiles in a second process. Adding the two peaks errs on the high side.
  const peaks = [...stdout.matchAll(/^peak (\d+)/gm)].map(([, kilobytes]) => Number(kilobytes));
  return {
    folder,
    seconds: (performance.now() - started) / 1000,
    peakMegabytes: peaks.reduce((sum, peak) => sum + peak) / 1024,
  };
}
