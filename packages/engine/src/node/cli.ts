import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { SiteConfig } from '..';
import type { EngineCommand } from './commands/command';
import { readBuildSettings } from './settings';

// Each is loaded alone, so that a quick command does not wait for Vite or sharp.
const COMMANDS: Record<string, () => Promise<{ default: EngineCommand }>> = {
  build: () => import('./commands/build'),
  'check:content': () => import('./commands/checkContent'),
  'clear:starter': () => import('./commands/clearStarter'),
  compile: () => import('./commands/compile'),
  dev: () => import('./commands/dev'),
  new: () => import('./commands/new'),
  serve: () => import('./commands/serve'),
};

const [name = '', ...args] = process.argv.slice(2).filter((arg) => arg !== '--');

try {
  const settings = readBuildSettings();
  const configUrl = pathToFileURL(join(settings.appFolder, 'site.config.ts')).href;
  const loadConfig = async (): Promise<SiteConfig> =>
    ((await import(configUrl)) as { default: SiteConfig }).default;
  const { default: command } = await (COMMANDS[name] ?? (() => import('./commands/sectionCommand')))();
  await command({ name, args, settings, loadConfig });
} catch (error) {
  console.error(process.env.DEBUG || !(error instanceof Error) ? error : error.message);
  process.exitCode = 1;
}
