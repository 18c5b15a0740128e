import { createContext, useContext, useEffect, useSyncExternalStore } from 'react';
import type { paintScene } from '../../core/art/paintScene';

type Painter = typeof paintScene;

/** Long enough for a real picture to arrive first. */
const PATIENCE_MS = 700;

/** Supplies the painter up front, for components whose drawn cards are prerendered. */
export const ReadyPainter = createContext<Painter | undefined>(undefined);

const listeners = new Set<() => void>();
let loaded: Painter | undefined;

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

async function load(): Promise<void> {
  // If it cannot be fetched, the frame still has its name, cost, type and colour.
  loaded = (await import('../../core/art').catch(() => undefined))?.paintScene;
  listeners.forEach((listener) => listener());
}

/** What paints a drawn card's scene. An embedded viewer downloads it only if a drawn card stays on show. */
export function usePainter(): Painter | undefined {
  const ready = useContext(ReadyPainter);
  const painter = useSyncExternalStore(
    subscribe,
    () => ready ?? loaded,
    () => ready,
  );
  useEffect(() => {
    const timer = painter ? undefined : setTimeout(load, PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [painter]);
  return painter;
}
