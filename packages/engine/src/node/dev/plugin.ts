import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Plugin } from 'vite';
import type { SiteConfig } from '../..';
import type { BuildSettings } from '../settings';
import type * as Responder from './responder';

/** An editor may save in several steps. A later one only costs another reload. */
const SETTLE_MS = 15;

/** Serves the site from `content/` under `npm run dev`, and reloads the browser when it changes. */
export function liveContent(settings: BuildSettings): Plugin {
  return {
    name: 'site:live-content',
    configureServer(server) {
      let respond: Promise<Responder.Respond> | undefined;
      let reloading: NodeJS.Timeout | undefined;
      let hasNewCode = false;

      // Vite's modules follow a change to a parser, but Node's own run faster.
      const open = <T>(path: string): Promise<T> =>
        hasNewCode ? (server.ssrLoadModule(path) as Promise<T>) : import(pathToFileURL(path).href);

      async function load(): Promise<Responder.Respond> {
        const { createResponder } = await open<typeof Responder>(join(import.meta.dirname, 'responder.ts'));
        const config = await open<{ default: SiteConfig }>(join(settings.appFolder, 'site.config.ts'));
        return createResponder(config.default, settings, server);
      }

      server.watcher.add(settings.contentFolder).on('all', (_event, path) => {
        const isContent = path.startsWith(join(settings.contentFolder, '/'));
        if (!isContent && !/[\\/]((core|markdown|node)[\\/]|site\.config\.ts)/.test(path)) return;
        hasNewCode ||= !isContent;
        respond = undefined;
        clearTimeout(reloading);
        reloading = setTimeout(() => server.ws.send({ type: 'full-reload' }), SETTLE_MS);
      });

      // Returning a function puts this after Vite's own middleware, which serves the code.
      return () =>
        server.middlewares.use((request, response, next) => {
          (respond ??= load()).then((answer) => answer(request, response)).catch(next);
        });
    },
  };
}
