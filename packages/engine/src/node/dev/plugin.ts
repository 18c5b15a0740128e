import { join } from 'node:path';
import type { Plugin } from 'vite';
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

      // Loaded through Vite, so that a change to a parser takes effect too.
      async function load(): Promise<Responder.Respond> {
        const { createResponder } = (await server.ssrLoadModule(
          join(import.meta.dirname, 'responder.ts'),
        )) as typeof Responder;
        return createResponder(settings, server);
      }

      server.watcher.add(settings.contentFolder).on('all', (_event, path) => {
        const isContent = path.startsWith(join(settings.contentFolder, '/'));
        if (!isContent && !/[\\/]((core|node)[\\/]|site\.config\.ts)/.test(path)) return;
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
