import { getCacheKeyForURL, matchPrecache } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { dataPathOf, hrefOf, OFFLINE_SHELL_PATH, pathOf } from '../addresses';

const BASE = import.meta.env.BASE_URL;
/** One bar of signal is worse than none: after this long, the kept copy is shown. */
const PATIENCE_MS = 3000;

export async function keptPage(path: string, status: number): Promise<Response> {
  const kept = await matchPrecache(hrefOf(BASE, path));
  return kept
    ? new Response(kept.body, { status, headers: { 'Content-Type': 'text/html; charset=utf-8' } })
    : Response.error();
}

/** Pages come from the network when there is one, and are otherwise drawn from their kept data. */
export function servePages(codeVersion: string): void {
  const isPage = ({ pathname }: URL): boolean =>
    Boolean(getCacheKeyForURL(hrefOf(BASE, dataPathOf(codeVersion, pathOf(BASE, pathname)))));
  const isElsewhere = ({ pathname }: URL): boolean =>
    pathname.startsWith(`${BASE}storybook`) || /\.(?!html$)\w+$/.test(pathname);

  registerRoute(
    ({ request, url }) => request.mode === 'navigate' && isPage(url),
    async ({ request }) => {
      const fetching = fetch(request);
      const tooLate = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
      const fresh = await Promise.race([fetching, tooLate]).catch(() => undefined);
      if (fresh && fresh.status < 500) return fresh;
      const shell = await keptPage(OFFLINE_SHELL_PATH, 200);
      return shell.ok ? shell : fetching;
    },
  );

  registerRoute(
    ({ request, url }) => request.mode === 'navigate' && !isElsewhere(url),
    ({ request }) => fetch(request).catch(() => keptPage('/404.html', 404)),
  );
}
