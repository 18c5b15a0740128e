/** Runs `cleanUp` when the signal aborts, or at once if it already has. */
export function onAbort(signal: AbortSignal, cleanUp: () => void): void {
  if (signal.aborted) cleanUp();
  else signal.addEventListener('abort', cleanUp, { once: true });
}

/** A function that runs `action` once calls to it have paused for `delay` ms, and never after an abort. */
export function debounce(action: () => void, delay: number, signal: AbortSignal): () => void {
  let timer: number | undefined;
  onAbort(signal, () => clearTimeout(timer));
  return () => {
    clearTimeout(timer);
    if (!signal.aborted) timer = window.setTimeout(action, delay);
  };
}
