import { resolve } from 'node:path';

export const WORKSPACE_FOLDER = resolve(import.meta.dirname, '../../../..');

export interface BuildSettings {
  /** With a slash at each end. */
  base: string;
  /** The published site's origin, if it is to differ from the one in `site.yaml`. */
  address?: string;
  /** Holds `site.config.ts` and `src`. The other folders are taken from here. */
  appFolder: string;
  contentFolder: string;
  outFolder: string;
  cacheFolder: string;
  /** Only the development server sets this. */
  showsPrivate?: boolean;
  /** Set by the commands that write no site. */
  defersSlowWork?: boolean;
}

export function readBuildSettings(
  env: NodeJS.ProcessEnv = process.env,
  appFolder = process.cwd(),
): BuildSettings {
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
    appFolder,
    contentFolder: resolve(appFolder, env.SITE_CONTENT || 'content'),
    outFolder: resolve(appFolder, env.SITE_OUT || 'dist'),
    cacheFolder: resolve(appFolder, env.SITE_CACHE || '.cache/made'),
  };
}
