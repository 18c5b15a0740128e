import { DeckGrid } from '@site/mtg-decks';
import type { DeckIndex, ShelfSlot } from '@site/mtg-decks/core';
import { PageTitle } from '@site/primitives';
import { lazy, useCallback, type ReactElement } from 'react';
import { withChunkTimeout } from '../../navigation/lostFiles';
import { SiteLink } from '../../navigation/SiteLink';
import type { OpenDeckProps } from './OpenDeck';

interface ShelfScreenProps {
  title: string;
  href: string;
  slots: ShelfSlot[];
  columns: number;
  rows?: number[];
  dialogSize: OpenDeckProps['size'];
  indexHref: string;
  open?: OpenDeckProps['page'];
}

// It has no Suspense boundary: prerendering, hydration and navigation all wait for it, as for a screen.
const OpenDeck = lazy(() => withChunkTimeout(import('./OpenDeck')));

function prefetchViewer(): void {
  // A failure is met again, and shown, if the deck is opened.
  import('./OpenDeck').catch(() => undefined);
}

export default function ShelfScreen({
  title,
  href,
  dialogSize,
  indexHref,
  open,
  ...grid
}: ShelfScreenProps): ReactElement {
  const loadIndex = useCallback(
    async () => (await (await fetch(indexHref)).json()) as DeckIndex,
    [indexHref],
  );
  return (
    <>
      <PageTitle>{title}</PageTitle>
      <DeckGrid
        {...grid}
        loadIndex={loadIndex}
        openKey={open?.key}
        onIntent={prefetchViewer}
        linkComponent={SiteLink}
      />
      {open && <OpenDeck page={open} size={dialogSize} shelfHref={href} />}
    </>
  );
}
