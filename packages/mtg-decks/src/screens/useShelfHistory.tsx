import type { Host, LinkComponent, LinkProps } from '@site/primitives';
import { useCallback, useEffect, useRef } from 'react';

interface ShelfHistory {
  /** For links to decks. */
  Link: LinkComponent;
  closeDeck: () => void;
}

/**
 * Each deck that is opened is a step of the history, which knows how far it is from its shelf. Closing goes
 * back there, or takes the step's place if there was no shelf before it, so that Back does not reopen the deck.
 */
export function useShelfHistory(host: Host, shelfHref: string, isDeckOpen: boolean): ShelfHistory {
  const { Link: HostLink, state, navigationKey, goTo, goBack } = host;
  const steps = isDeckOpen ? (state as { stepsFromShelf?: number } | null)?.stepsFromShelf : 0;

  // In a ref, so that opening a deck does not make every tile's link anew.
  const latest = useRef({ steps, goTo });
  useEffect(() => {
    latest.current = { steps, goTo };
  });

  // The page on screen trails the address, and a second press in that time must not move again.
  const shown = useRef({ pathname: '', isClosing: false });
  useEffect(() => {
    shown.current = { pathname: location.pathname, isClosing: false };
  }, [navigationKey]);

  const Link = useCallback(
    (props: LinkProps) => (
      <HostLink
        {...props}
        onClick={(event) => {
          const { steps: from, goTo: go } = latest.current;
          const isElsewhere = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
          if (from === undefined || isElsewhere || !props.href.startsWith(`${shelfHref}/`)) return;
          event.preventDefault();
          const replace = location.pathname !== shown.current.pathname;
          go(props.href, { state: { stepsFromShelf: from + 1 }, replace });
        }}
      />
    ),
    [HostLink, shelfHref],
  );

  function closeDeck(): void {
    if (shown.current.isClosing) return;
    shown.current.isClosing = true;
    if (steps) goBack(steps);
    else goTo(shelfHref, { replace: true });
  }

  return { Link, closeDeck };
}
