import { useEffect, useRef, type RefObject } from 'react';

interface Drawer {
  /** The `<details>` whose state is the drawer's, so that it opens with scripts off. */
  toggleRef: RefObject<HTMLDetailsElement | null>;
  /** What the open drawer covers. */
  coveredRef: RefObject<HTMLElement | null>;
  close: () => void;
}

/** What scripts add to the drawer: Escape closes it, and what it covers cannot take focus. */
export function useDrawer(): Drawer {
  const toggleRef = useRef<HTMLDetailsElement>(null);
  const coveredRef = useRef<HTMLElement>(null);

  useEffect(() => {
    const toggle = toggleRef.current;
    const covered = coveredRef.current;
    if (!toggle || !covered) return;
    const listening = new AbortController();
    const { signal } = listening;

    const follow = (): boolean => covered.toggleAttribute('inert', toggle.open);
    follow();
    toggle.addEventListener('toggle', follow, { signal });

    function closeOnEscape({ key, defaultPrevented }: KeyboardEvent): void {
      if (key !== 'Escape' || defaultPrevented || !toggle?.open) return;
      toggle.open = false;
      toggle.querySelector('summary')?.focus();
    }
    window.addEventListener('keydown', closeOnEscape, { signal });

    // A wide window has no drawer, so nothing there could close one that was left open.
    window.addEventListener('resize', () => (toggle.open &&= toggle.offsetWidth > 0), { signal });
    return () => listening.abort();
  }, []);

  function close(): void {
    toggleRef.current?.removeAttribute('open');
    // The toggle event comes too late for a page that takes focus as it arrives.
    coveredRef.current?.removeAttribute('inert');
  }

  return { toggleRef, coveredRef, close };
}
