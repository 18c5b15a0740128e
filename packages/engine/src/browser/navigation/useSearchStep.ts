import { useEffect, useState } from 'react';

/** A browser drops a move back that another navigation overtakes, and does not say so. */
const PATIENCE_MS = 1000;

let moves = Promise.resolve();
let isLeaving = false;

const isOnStep = (): boolean => Boolean((history.state as { isSearch?: true } | null)?.isSearch);

/** Going back takes a moment, and whatever changes the history next has to wait for it. */
export function inTurn(move: () => void | Promise<void>): void {
  moves = moves.then(move, move);
}

/** The step keeps the router's key, so that the page beneath sees no navigation. */
function enterStep(): void {
  if (!isOnStep()) history.pushState({ ...(history.state as object), isSearch: true }, '');
}

async function leaveStep(): Promise<void> {
  if (!isOnStep()) return;
  isLeaving = true;
  await new Promise((resolve) => {
    // The browser restores the scroll after the event.
    addEventListener('popstate', () => setTimeout(resolve), { once: true });
    setTimeout(resolve, PATIENCE_MS);
    history.back();
  });
  isLeaving = false;
}

/** Whether the search is open. While it is, it is a step of the history, so that Back closes it. */
export function useSearchStep(): [isOpen: boolean, show: (isOpen: boolean) => void] {
  const [isOpen, setOpen] = useState(false);

  useEffect(() => {
    function follow(): void {
      if (!isLeaving) setOpen(isOnStep());
    }
    if (isOnStep()) follow();
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, []);

  function show(wanted: boolean): void {
    setOpen(wanted);
    inTurn(wanted ? enterStep : leaveStep);
  }

  return [isOpen, show];
}
