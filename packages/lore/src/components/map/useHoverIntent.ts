import { useEffect, useRef, type DOMAttributes, type PointerEvent } from 'react';

type Handlers = Pick<DOMAttributes<Element>, 'onPointerEnter' | 'onPointerMove' | 'onPointerLeave'>;

const positionOf = ({ clientX, clientY }: PointerEvent): string => `${clientX} ${clientY}`;

/**
 * Calls back once the mouse has been moved onto an element and has rested there for `delay` milliseconds.
 * An element that scrolls under a still mouse is entered too, but with no move at the same point.
 */
export function useHoverIntent(onHover: () => void, delay: number): Handlers {
  const enteredAt = useRef<string>(undefined);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);

  function cancel(): void {
    clearTimeout(timer.current);
    timer.current = undefined;
  }
  useEffect(() => cancel, []);

  return {
    onPointerEnter(event) {
      enteredAt.current = event.pointerType === 'mouse' ? positionOf(event) : undefined;
    },
    onPointerMove(event) {
      const isAimed = timer.current !== undefined || enteredAt.current === positionOf(event);
      enteredAt.current = undefined;
      cancel();
      if (!isAimed) return;
      if (delay === 0) return onHover();
      timer.current = setTimeout(() => {
        cancel();
        onHover();
      }, delay);
    },
    onPointerLeave: cancel,
  };
}
