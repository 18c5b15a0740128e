import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { APP_FOLDER } from './folders';
import { BENCH_FOLDER } from './peers';

export const BASE = '/hobby/';

const REPORT_PEAK =
  'data:text/javascript,process.on("exit",()=>console.log("peak",process.resourceUsage().maxRSS))';

export interface Built {
  folder: string;
  seconds: number;
  peakMegabytes: number;
}

/** Runs the site's real build. A cold one starts with no compiled code and no drawn pictures. */
export function buildSite(name: string, { content = '', isCold = false } = {}): Built {
  const [folder, cache] = [join(BENCH_FOLDER, name, 'site'), join(BENCH_FOLDER, name, 'cache')];
  if (isCold)
    for (const kept of [cache, join(APP_FOLDER, '.cache/bundles')])
      rmSync(kept, { recursive: true, force: true });

  const started = performance.now();
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['--conditions=@site/source', '--import', REPORT_PEAK, 'node_modules/@site/engine/bin.js', 'build'],
    {
      cwd: APP_FOLDER,
      encoding: 'utf8',
      env: { ...process.env, SITE_BASE: BASE, SITE_OUT: folder, SITE_CACHE: cache, SITE_CONTENT: content },
    },
  );
  if (status !== 0) throw new Error(`The build of "${name}" failed:\n${stderr}`);
  const peaks = [...stdout.matchAll(/^peak (\d+)/gm)].map(([, kilobytes]) => Number(kilobytes));
  return { folder, seconds: (performance.now() - started) / 1000, peakMegabytes: Math.max(...peaks) / 1024 };
}
