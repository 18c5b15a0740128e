import { PageTitle, type Hosted } from '@site/primitives';
import { withChunkTimeout } from '@site/primitives/core';
import { lazy, useCallback, type ReactElement } from 'react';
import { DeckGrid } from '../components/grid/DeckGrid';
import type { DeckIndex } from '../core/shelf/deckIndex';
import type { ShelfSlot } from '../core/shelf/shelfSlot';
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
  host,
  ...grid
}: Hosted<ShelfScreenProps>): ReactElement {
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
        linkComponent={host.Link}
      />
      {open && <OpenDeck page={open} size={dialogSize} shelfHref={href} host={host} />}
    </>
  );
}
