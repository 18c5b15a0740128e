import { hrefOf, WORKER_PATH } from '../../addresses';

const BASE = import.meta.env.BASE_URL;
const QUIET_MS = 1500;

/** Absent on plain HTTP, and reading it throws where storage is blocked. */
export function serviceWorkers(): ServiceWorkerContainer | undefined {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

export async function registerWorker(): Promise<ServiceWorkerRegistration | undefined> {
  return serviceWorkers()?.register(hrefOf(BASE, WORKER_PATH), { scope: BASE });
}

/** Starts keeping the site for use with no network, unless the visitor has asked to save data. */
export function prepareOfflineWhenIdle(): void {
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  if (connection?.saveData) return;

  // The site works without it, so a refusal is not worth reporting.
  const register = (): void => void registerWorker().catch(() => undefined);
  const whenIdle = (): unknown =>
    // eslint-disable-next-line compat/compat -- it has a fallback
    setTimeout(() => (window.requestIdleCallback ?? setTimeout)(register), QUIET_MS);
  if (document.readyState === 'complete') whenIdle();
  else addEventListener('load', whenIdle, { once: true });
}
