import { createVisitMemory, useHydrated } from '@site/primitives';
import { useEffect, useRef, useState, type RefObject } from 'react';
import { flushSync } from 'react-dom';
import { isRecord } from '../../stores/shapes';

/** Whole rows of two, four or six. */
export const CARDS_AT_ONCE = 60;

/** The first card on screen, and where its top is. Heights off screen are estimates, so pixels alone would drift. */
interface Place {
  card: number;
  top: number;
}

const places = /* @__PURE__ */ createVisitMemory(
  'recipes.index-visits',
  (value): value is Place => isRecord(value) && Number.isInteger(value.card) && Number.isFinite(value.top),
);

function placeIn({ children }: Element): Place {
  const edges = (card: number): DOMRect | undefined => children[card]?.getBoundingClientRect();
  let [card, last] = [0, children.length - 1];
  while (card < last) {
    const middle = (card + last) >> 1;
    if ((edges(middle)?.bottom ?? 0) > 0) last = middle;
    else card = middle + 1;
  }
  return { card, top: edges(card)?.top ?? 0 };
}

function returnTo({ children }: Element, { card, top }: Place): void {
  // The cards around it take their true heights first, or they would push it away as they did so.
  const around = [...children].slice(Math.max(0, card - CARDS_AT_ONCE / 2), card + CARDS_AT_ONCE / 2);
  for (const each of around) (each as HTMLElement).style.contentVisibility = 'visible';
  scrollBy(0, (children[card]?.getBoundingClientRect().top ?? top) - top);
}

const countFor = (place: Place | undefined): number =>
  Math.ceil((place?.card ?? 0) / CARDS_AT_ONCE + 0.5) * CARDS_AT_ONCE;

export interface Listing {
  /** Names the list. Another starts again from its first cards. */
  query: string;
  /** The list is the one that the filters ask for, and no stand-in. */
  isSettled: boolean;
  visitId: string | undefined;
}

/** How many of a grid's cards to draw, and a way to draw more. After Back or a reload, it returns to the same card. */
export function useShownCards(
  grid: RefObject<HTMLElement | null>,
  { query, isSettled, visitId }: Listing,
): [count: number, showMore: () => void] {
  const isHydrated = useHydrated();
  const [left] = useState(() => (visitId ? places.recall(visitId) : undefined));
  const [grown, setGrown] = useState<{ query: string; count: number }>();
  if (grown && grown.query !== query) setGrown(undefined);
  const [firstVisitId] = useState(visitId);
  const isSameVisit = isHydrated && visitId === firstVisitId;
  const count = Math.max(countFor(isSameVisit ? left : undefined), grown?.count ?? 0);

  const hasReturned = useRef(false);
  useEffect(() => {
    const list = grid.current;
    if (!list || !visitId || !isHydrated || !isSettled) return;
    // The browser finds its own way back to the first cards of the whole list, and the visitor may have moved on since.
    if (left && isSameVisit && !hasReturned.current && (query || countFor(left) > CARDS_AT_ONCE))
      returnTo(list, left);
    hasReturned.current = true;

    const { pathname } = location;
    const remember = (): void => void (location.pathname === pathname && places.keep(visitId, placeIn(list)));
    const listening = new AbortController();
    // A filter moves the cards with no scrolling, so the press that leaves the page counts too.
    for (const type of ['scroll', 'click'])
      addEventListener(type, remember, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [grid, left, query, visitId, isHydrated, isSettled, isSameVisit]);

  useEffect(() => {
    const showAll = (): void => flushSync(() => setGrown({ query, count: Infinity }));
    addEventListener('beforeprint', showAll);
    return () => removeEventListener('beforeprint', showAll);
  }, [query]);

  return [count, () => setGrown({ query, count: count + CARDS_AT_ONCE })];
}
