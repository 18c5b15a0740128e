import type { MouseEvent } from 'react';

const DOUBLE_TAP_MS = 400;
const FINGER_PX = 24;

/** Call it from a press that puts something else under the finger, so that a double tap does not press that too. */
export function dropSecondTap(first: MouseEvent): void {
  // A key or a script makes a click with no place.
  if (first.detail === 0 || !first.isTrusted) return;
  const { clientX, clientY } = first;
  const watch = new AbortController();
  setTimeout(() => watch.abort(), DOUBLE_TAP_MS);

  function drop(second: globalThis.MouseEvent): void {
    if (second.detail === 0) return;
    if (Math.hypot(second.clientX - clientX, second.clientY - clientY) > FINGER_PX) return watch.abort();
    second.preventDefault();
    second.stopPropagation();
  }
  // A field takes the focus, and raises the keyboard, before the click.
  for (const type of ['mousedown', 'click'] as const)
    addEventListener(type, drop, { capture: true, signal: watch.signal });
}
