import type { MouseEvent } from 'react';

const DOUBLE_TAP_MS = 400;
const FINGER_PX = 24;

/** Call it from a press that puts something else under the finger, so that a double tap does not press that too. */
export function dropSecondTap(first: MouseEvent): void {
  // A key or a script makes a click with no place.
  if (first.detail === 0 || !first.isTrusted) return;
  const { clientX, clientY } = first;
  addEventListener(
    'click',
    (second) => {
      if (second.detail === 0 || Math.hypot(second.clientX - clientX, second.clientY - clientY) > FINGER_PX)
        return;
      second.preventDefault();
      second.stopPropagation();
    },
    { capture: true, signal: AbortSignal.timeout(DOUBLE_TAP_MS) },
  );
}
