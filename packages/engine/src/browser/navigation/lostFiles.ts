import { serviceWorkers } from '../offline/registration';

// How Chromium and Firefox, Safari and Vite each say that a chunk did not arrive.
const FAILED_IMPORT = /dynamically imported module|module script failed|Unable to preload/i;

/** A file that this release expects is not there, most likely because a newer one has been deployed. */
export class LostFileError extends Error {}

/** Asks the browser rather than storage, which may be blocked. */
function wasJustReloaded(): boolean {
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return !arrival || (arrival.type === 'reload' && new URL(arrival.name).pathname === location.pathname);
}

/** Fetches the current deployment if that may cure the error, but never twice running. */
export function reloadOnceIfLost(error: unknown): void {
  const isLost = error instanceof LostFileError || FAILED_IMPORT.test(String(error));
  const canReload = navigator.onLine || Boolean(serviceWorkers()?.controller);
  if (isLost && canReload && !wasJustReloaded()) location.reload();
}
