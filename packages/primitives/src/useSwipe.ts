import { useRef, type DOMAttributes } from 'react';

const SHORTEST_SWIPE = 48;

/**
 * Hears a sideways swipe: 1 is towards the next thing, -1 towards the previous. The element that gets
 * the handlers needs `touch-action: pan-y pinch-zoom`, or the browser keeps the gesture for itself.
 */
export function useSwipe(onSwipe: (direction: 1 | -1) => void): DOMAttributes<HTMLElement> {
  const start = useRef<{ x: number; y: number }>(undefined);
  return {
    onPointerDown({ clientX: x, clientY: y, isPrimary }) {
      // Two fingers zoom, and one finger pans a page that is zoomed in.
      start.current = isPrimary && (window.visualViewport?.scale ?? 1) < 1.05 ? { x, y } : undefined;
    },
    onPointerUp({ clientX, clientY, pointerType }) {
      const from = start.current;
      start.current = undefined;
      const wasSelecting = pointerType === 'mouse' && getSelection()?.type === 'Range';
      if (!from || wasSelecting) return;
      const across = clientX - from.x;
      if (Math.abs(across) >= Math.max(SHORTEST_SWIPE, 1.5 * Math.abs(clientY - from.y))) {
        onSwipe(across < 0 ? 1 : -1);
      }
    },
  };
}
