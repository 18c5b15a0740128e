import { registerRoute, setCatchHandler } from 'workbox-routing';
import { NOT_KEPT_PATH } from '../addresses';
import type { KeptFile } from '../browser/offline/plan';
import { keptPage } from './pages';
import { smallVersionOf } from './pictures';

/** A file that is opened with no network gets its kept version, or else a page that says why it has none. */
export function serveOtherFiles(precache: KeptFile[]): void {
  registerRoute(
    ({ request, url }) =>
      request.mode === 'navigate' && !url.pathname.startsWith(`${import.meta.env.BASE_URL}storybook`),
    ({ request }) => fetch(request),
  );

  // This hears of a failure in any route, so it covers books that are not saved.
  setCatchHandler(async ({ request }) => {
    if (request.mode !== 'navigate') return Response.error();
    return (await smallVersionOf(request, precache)) ?? keptPage(NOT_KEPT_PATH, 503);
  });
}
