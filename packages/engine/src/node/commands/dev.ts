import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { createServer, mergeConfig } from 'vite';
import { liveContent } from '../dev/plugin';
import { viteConfig } from '../output/viteConfig';
import type { Invocation } from './command';

export default async function dev({ args, settings }: Invocation): Promise<void> {
  // Not strict, because `--host` may stand alone or take a name, as it does for Vite.
  const hostName = args[args.indexOf('--host') + 1]?.startsWith('-') ? 'boolean' : 'string';
  const options = { port: { type: 'string' }, host: { type: hostName } } as const;
  const {
    port,
    host,
    open,
    strictPort,
    private: showsPrivate,
  } = parseArgs({ args, options, strict: false }).values;

  const { appFolder, cacheFolder, outFolder } = settings;
  const written = [join(appFolder, '.cache'), cacheFolder, outFolder].map((folder) => join(folder, '/'));

  const server = await createServer(
    mergeConfig(viteConfig(settings), {
      plugins: [liveContent({ ...settings, showsPrivate: Boolean(showsPrivate), defersSlowWork: true })],
      server: {
        port: port && Number(port),
        host,
        open,
        strictPort,
        watch: { ignored: (path: string) => written.some((folder) => join(path, '/').startsWith(folder)) },
      },
      optimizeDeps: { entries: ['src/main.tsx'] },
    }),
  );
  await server.listen();
  server.printUrls();
  if (showsPrivate) console.log('Private text is shown, and marked. A build never holds it.');
}
