import { debounce, onAbort } from '../lifetime';

const WINDOW_DELAY = 100;
const CONTAINER_DELAY = 200;

interface SizeListeners {
  onStart: () => void;
  onEnd: () => void;
}

/** Reports when the window or an element starts to change size, and when it has settled. */
export function watchSize(
  element: HTMLElement,
  signal: AbortSignal,
  { onStart, onEnd }: SizeListeners,
): void {
  const measure = (): string => `${element.offsetWidth} ${element.offsetHeight} ${devicePixelRatio}`;
  let knownSize = measure();

  function reportAfter(delay: number): () => void {
    const end = debounce(onEnd, delay, signal);
    return () => {
      if (measure() === knownSize) return;
      knownSize = measure();
      onStart();
      end();
    };
  }

  // A window's resize is announced before its elements', so it takes the shorter delay alone.
  window.addEventListener('resize', reportAfter(WINDOW_DELAY), { signal });
  const observer = new ResizeObserver(reportAfter(CONTAINER_DELAY));
  observer.observe(element);
  onAbort(signal, () => observer.disconnect());
}
