import { useEffect, useRef, type RefObject } from 'react';

interface Drawer {
  /** The `<details>` whose state is the drawer's, so that it opens with scripts off. */
  toggleRef: RefObject<HTMLDetailsElement | null>;
  close: () => void;
}

/** What scripts add to the drawer: Escape closes it, and so can the shell. */
export function useDrawer(): Drawer {
  const toggleRef = useRef<HTMLDetailsElement>(null);

  useEffect(() => {
    function closeOnEscape({ key, defaultPrevented }: KeyboardEvent): void {
      const toggle = toggleRef.current;
      if (key !== 'Escape' || defaultPrevented || !toggle?.open) return;
      toggle.open = false;
      toggle.querySelector('summary')?.focus();
    }
    window.addEventListener('keydown', closeOnEscape);
    return () => window.removeEventListener('keydown', closeOnEscape);
  }, []);

  return { toggleRef, close: () => toggleRef.current?.removeAttribute('open') };
}
