import type { Hosted } from '@site/primitives';
import { useEffect, useRef, type ReactElement } from 'react';
import { PreconGallery } from '../components/precon/PreconGallery';
import { CARD_PARAMETER, cardQuery } from '../core/precon/cardQuery';
import type { Precon } from '../core/precon/precon';

const FROM_GRID = 'from the grid';

/** Opening a card adds one step to the history, so that Back closes it. Moving between cards adds none. */
export default function PreconScreen({ precon, host }: Hosted<{ precon: Precon }>): ReactElement {
  const { query, setQuery } = host;
  const cameFromGrid = host.state === FROM_GRID;
  const openCard = query.get(CARD_PARAMETER);

  // Going back takes a moment, and a second Escape in that time would leave the page.
  const isGoingBack = useRef(false);
  useEffect(() => {
    isGoingBack.current = false;
  }, [openCard]);

  function goBack(): void {
    isGoingBack.current = true;
    host.goBack();
  }

  function show(id: string | null): void {
    if (isGoingBack.current) return;
    if (id && openCard) setQuery(new URLSearchParams(cardQuery(id)));
    else if (id) host.goTo(cardQuery(id), { state: FROM_GRID });
    else if (cameFromGrid) goBack();
    else setQuery(new URLSearchParams());
  }

  return <PreconGallery precon={precon} openCard={openCard} onOpenCardChange={show} cardHref={cardQuery} />;
}
