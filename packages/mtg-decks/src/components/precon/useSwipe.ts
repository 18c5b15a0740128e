import { useRef, type ComponentProps } from 'react';

const SHORTEST_SWIPE = 48;

type Handlers = Pick<ComponentProps<'div'>, 'onTouchStart' | 'onTouchEnd'>;

/** Hears a one-finger sideways swipe: 1 is towards the next thing, -1 towards the previous. */
export function useSwipe(onSwipe: (direction: 1 | -1) => void): Handlers {
  const start = useRef<{ x: number; y: number } | undefined>(undefined);
  return {
    onTouchStart({ touches }) {
      // Two fingers zoom, and one finger pans a page that is zoomed in.
      const touch =
        touches.length === 1 && (window.visualViewport?.scale ?? 1) < 1.05 ? touches[0] : undefined;
      start.current = touch && { x: touch.clientX, y: touch.clientY };
    },
    onTouchEnd({ changedTouches }) {
      const [from, to] = [start.current, changedTouches[0]];
      start.current = undefined;
      if (!from || !to) return;
      const across = to.clientX - from.x;
      if (Math.abs(across) >= Math.max(SHORTEST_SWIPE, 1.5 * Math.abs(to.clientY - from.y))) {
        onSwipe(across < 0 ? 1 : -1);
      }
    },
  };
}
