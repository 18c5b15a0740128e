import { useHydrated } from '@site/primitives';
import { withChunkTimeout } from '@site/primitives/core';
import { createContext, useContext, useEffect, useState } from 'react';
import type { DrawnCard } from './DrawnCard';

type Drawing = typeof DrawnCard;

/** Long enough for a real picture's address to arrive first. */
const PATIENCE_MS = 700;

/** Supplies the drawing up front, for components whose drawn cards are prerendered. */
export const ReadyDrawing = createContext<Drawing | undefined>(undefined);

let loaded: Drawing | undefined;

/** What draws a card. An embedded viewer downloads it only if a card stays without a picture. */
export function useDrawing(isWanted: boolean): Drawing | undefined {
  const ready = useContext(ReadyDrawing);
  const isHydrated = useHydrated();
  const [own, setOwn] = useState(() => (isHydrated ? loaded : undefined));
  const isDue = isWanted && !ready && !own;
  useEffect(() => {
    if (!isDue) return;
    async function load(): Promise<void> {
      // If it cannot be fetched, the card still has its name and type.
      loaded ??= (await withChunkTimeout(import('./DrawnCard')).catch(() => undefined))?.DrawnCard;
      setOwn(() => loaded);
    }
    const timer = setTimeout(load, PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [isDue]);
  return ready ?? own;
}
