import { openDialogs } from '@site/primitives';
import { useSyncExternalStore } from 'react';

function subscribe(onChange: () => void): () => void {
  const observer = new MutationObserver(onChange);
  observer.observe(document.body, { childList: true, subtree: true });
  return () => observer.disconnect();
}

function findHome(): Element | 'page' | 'cook mode' {
  const dialogs = openDialogs();
  return dialogs.some((dialog) => dialog.hasAttribute('data-cook-mode'))
    ? 'cook mode'
    : (dialogs.at(-1) ?? 'page');
}

/** Where the timers belong. A dialog keeps the keyboard and screen readers to itself, so they go inside it. */
export function useTimerHome(): ReturnType<typeof findHome> {
  return useSyncExternalStore(subscribe, findHome);
}
