import { PreconGallery } from '@site/mtg-decks';
import type { Precon } from '@site/mtg-decks/core';
import { useEffect, useRef, type ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { useGoTo, useUrlQuery } from '../../navigation/useUrlQuery';
import { CARD_PARAMETER, cardQuery } from './cardQuery';

const FROM_GRID = 'from the grid';

/** Opening a card adds one step to the history, so that Back closes it. Moving between cards adds none. */
export default function PreconScreen({ precon }: { precon: Precon }): ReactElement {
  const [query, setQuery] = useUrlQuery();
  const goTo = useGoTo();
  const cameFromGrid = useLocation().state === FROM_GRID;
  const openCard = query.get(CARD_PARAMETER);

  // Going back takes a moment, and a second Escape in that time would leave the page.
  const isGoingBack = useRef(false);
  useEffect(() => {
    isGoingBack.current = false;
  }, [openCard]);

  function goBack(): void {
    isGoingBack.current = true;
    void goTo(-1);
  }

  function show(id: string | null): void {
    if (isGoingBack.current) return;
    if (id && openCard) setQuery(new URLSearchParams(cardQuery(id)));
    else if (id) void goTo(cardQuery(id), { state: FROM_GRID });
    else if (cameFromGrid) goBack();
    else setQuery(new URLSearchParams());
  }

  return <PreconGallery precon={precon} openCard={openCard} onOpenCardChange={show} cardHref={cardQuery} />;
}
