import { resolve } from 'node:path';

export const APP_FOLDER = resolve(import.meta.dirname, '..');
export const WORKSPACE_FOLDER = resolve(APP_FOLDER, '../..');

export interface BuildSettings {
  /** With a slash at each end. */
  base: string;
  /** The published site's origin, if it is to differ from the one in `site.yaml`. */
  address?: string;
  contentFolder: string;
  outFolder: string;
  cacheFolder: string;
}

export function readBuildSettings(env: NodeJS.ProcessEnv = process.env): BuildSettings {
  const parts = (env.SITE_BASE ?? '').trim().split('/').filter(Boolean);
  if (parts.some((part) => !/^[\w~-][\w.~-]*$/.test(part))) {
    throw new Error(`SITE_BASE is "${env.SITE_BASE}", but must be a sub-path such as /hobby/.`);
  }
  if (env.SITE_ADDRESS && !URL.canParse(env.SITE_ADDRESS)) {
    throw new Error(
      `SITE_ADDRESS is "${env.SITE_ADDRESS}", but must be an address such as https://example.org.`,
    );
  }
  return {
    base: ['', ...parts, ''].join('/'),
    address: env.SITE_ADDRESS || undefined,
    contentFolder: resolve(APP_FOLDER, env.SITE_CONTENT || 'content'),
    outFolder: resolve(APP_FOLDER, env.SITE_OUT || 'dist'),
    cacheFolder: resolve(APP_FOLDER, env.SITE_CACHE || '.cache/made'),
  };
}
