import { useEffect, useRef, type DOMAttributes } from 'react';

const SWIPE_PIXELS = 50;

const KEY_MOVES: Record<string, number> = {
  ArrowRight: 1,
  ArrowLeft: -1,
  PageDown: 1,
  PageUp: -1,
  ' ': 1,
  End: Infinity,
  Home: -Infinity,
};

/** Calls `move` on arrow and page keys, and on a sideways swipe of the element that gets the handlers. */
export function useStepGestures(move: (steps: number) => void): DOMAttributes<HTMLElement> {
  const from = useRef<{ x: number; y: number }>(undefined);

  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const steps = KEY_MOVES[event.key];
      // Space presses a control, and a text field in a dialog above wants every key.
      const wantsKey = event.key === ' ' ? 'button, input, summary' : ':read-write';
      const isTaken = event.target instanceof Element && event.target.closest(wantsKey);
      if (!steps || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      move(steps);
    }
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, [move]);

  return {
    onPointerDown({ clientX: x, clientY: y, isPrimary }) {
      // A second finger is a pinch.
      from.current = isPrimary ? { x, y } : undefined;
    },
    onPointerUp({ clientX, clientY }) {
      const { x, y } = from.current ?? { x: clientX, y: clientY };
      from.current = undefined;
      if (Math.abs(clientX - x) >= Math.max(SWIPE_PIXELS, Math.abs(clientY - y) * 1.5))
        move(Math.sign(x - clientX));
    },
  };
}
