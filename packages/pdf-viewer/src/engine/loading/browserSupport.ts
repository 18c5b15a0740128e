/** Tests for the newest things that pdf.js's legacy build uses and does not supply itself. */
export function canRunPdfjs(): boolean {
  return (
    typeof Worker === 'function' &&
    'any' in AbortSignal &&
    'withResolvers' in Promise &&
    CSS.supports('selector(&)') &&
    CSS.supports('width', 'round(down, 1px, 1px)')
  );
}

/** Tests for the newest things that the legacy build does supply, at a cost in size and start-up time. */
export function needsLegacyBuild(): boolean {
  const isModern =
    'getOrInsertComputed' in Map.prototype &&
    'sumPrecise' in Math &&
    'try' in Promise &&
    'escape' in RegExp &&
    'fromBase64' in Uint8Array;
  // core-js makes a page look modern, but does not reach its workers.
  return !isModern || '__core-js_shared__' in globalThis;
}
