import { useHydrated } from '@site/primitives';
import { decodeLeniently } from '@site/primitives/core';
import { Action, type Location } from 'history';
import { useEffect, useLayoutEffect, useRef } from 'react';

const scrollPositions = new Map<string, number>();

function focusQuietly(element: HTMLElement | null): void {
  if (!element) return;
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

const targetOf = (hash: string): HTMLElement | null =>
  document.getElementById(decodeLeniently(hash.slice(1)));

/** Long lists only estimate the height of what is off screen, so they are laid out in full for one frame. */
function returnTo(top: number): void {
  const style = document.createElement('style');
  style.textContent = 'main :not([hidden]){content-visibility:visible!important}';
  document.head.append(style);
  scrollTo(0, top);
  requestAnimationFrame(() => setTimeout(() => style.remove()));
}

/**
 * Does what a browser does when a page loads: scrolls to the top, the fragment or the place that was
 * left, and moves focus there. `pageKey` is shared by a page and the dialogs over it.
 */
export function useArrival(shown: Location, pageKey: string, action: Action): void {
  const previous = useRef({ shown, pageKey });

  // Offline the document arrives empty, so the browser finds nothing at the fragment.
  const arrivedEmpty = useRef(useHydrated());
  useLayoutEffect(() => {
    const target = arrivedEmpty.current ? targetOf(location.hash) : null;
    target?.scrollIntoView();
    focusQuietly(target);
  }, []);

  useLayoutEffect(() => {
    const before = previous.current;
    if (before.shown === shown) return;
    previous.current = { shown, pageKey };

    const isNewPage = before.pageKey !== pageKey;
    if (!isNewPage && action !== Action.Push) return;

    const left = action === Action.Pop ? scrollPositions.get(shown.key) : undefined;
    const target = targetOf(shown.hash);
    if (left !== undefined) returnTo(left);
    else if (target) target.scrollIntoView();
    else if (isNewPage) scrollTo(0, 0);

    if (target || isNewPage) {
      focusQuietly(target ?? document.querySelector('main h1') ?? document.querySelector('main'));
    }
  }, [shown, pageKey, action]);

  useEffect(() => {
    function remember(): void {
      if (location.pathname === shown.pathname) scrollPositions.set(shown.key, scrollY);
    }
    remember();
    addEventListener('scroll', remember, { passive: true });
    return () => removeEventListener('scroll', remember);
  }, [shown]);
}
