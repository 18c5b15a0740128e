/** After a failure, nothing is sent for this long unless someone asks to retry. */
const LOCKOUT_MS = 60_000;
/**
 * How long a retry waits after one, two and more failures in a row. A browser cannot tell a 429 from a
 * dropped connection, so the first retry is prompt and the next outlasts Scryfall's 30 s lockout.
 */
const RETRY_PAUSES_MS = [3000, 35_000, LOCKOUT_MS];

/** A 429 that could be read, as it can outside a browser. */
export class RateLimitError extends Error {
  constructor(readonly waitMs: number = LOCKOUT_MS) {
    super(`Scryfall asks for a pause of ${waitMs / 1000} seconds.`);
  }
}

export type RequestQueue = <T>(send: () => Promise<T>, isRetry?: boolean) => Promise<T>;

/** Sends one request at a time, `gapMs` after the last one ended, and backs off after a failure. */
export function createRequestQueue(gapMs: number): RequestQueue {
  let last: Promise<unknown> = Promise.resolve();
  let readyAt = 0;
  let lockout: { until: number; cause: unknown; failures: number } | undefined;

  async function take<T>(send: () => Promise<T>, isRetry: boolean): Promise<T> {
    if (lockout && !isRetry && Date.now() < lockout.until) throw lockout.cause;
    const wait = readyAt - Date.now();
    if (wait > 0) await new Promise((resume) => setTimeout(resume, wait));
    try {
      const reply = await send();
      lockout = undefined;
      readyAt = Date.now() + gapMs;
      return reply;
    } catch (cause) {
      const failures = lockout?.failures ?? 0;
      const pause =
        cause instanceof RateLimitError ? cause.waitMs : (RETRY_PAUSES_MS[failures] ?? LOCKOUT_MS);
      readyAt = Date.now() + pause;
      lockout = { until: Date.now() + Math.max(pause, LOCKOUT_MS), cause, failures: failures + 1 };
      throw cause instanceof Error ? Object.assign(cause, { retryAt: readyAt }) : cause;
    }
  }

  return (send, isRetry = false) => {
    const reply = last.then(() => take(send, isRetry));
    last = reply.catch(() => undefined);
    return reply;
  };
}
