import { useSwipe } from '@site/primitives';
import { useEffect, type DOMAttributes } from 'react';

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

  return useSwipe(move);
}
