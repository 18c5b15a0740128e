import { PageTitle, type Hosted } from '@site/primitives';
import { withChunkTimeout } from '@site/primitives/core';
import { lazy, useCallback, useState, type ReactElement } from 'react';
import { DeckGrid } from '../components/grid/DeckGrid';
import type { DeckIndex } from '../core/shelf/deckIndex';
import type { ShelfSlot } from '../core/shelf/shelfSlot';
import { EarlyConnection } from './EarlyConnection';
import type { OpenDeckProps } from './OpenDeck';
import { useFilterInAddress } from './useFilterInAddress';
import { useShelfHistory } from './useShelfHistory';

interface ShelfScreenProps {
  title: string;
  href: string;
  /** Behind an open deck, only its own row. */
  slots: ShelfSlot[];
  total?: number;
  columns: number;
  rows?: number[];
  dialogSize: OpenDeckProps['size'];
  indexHref: string;
  elementSrc?: string;
  open?: OpenDeckProps['page'];
}

// It has no Suspense boundary: prerendering, hydration and navigation all wait for it, as for a screen.
const OpenDeck = lazy(() => withChunkTimeout(import('./OpenDeck')));

function prefetchViewer(): void {
  // A failure is met again, and shown, if the deck is opened.
  withChunkTimeout(import('./OpenDeck')).catch(() => undefined);
}

export default function ShelfScreen({
  title,
  href,
  dialogSize,
  indexHref,
  elementSrc,
  open,
  host,
  ...grid
}: Hosted<ShelfScreenProps>): ReactElement {
  const loadIndex = useCallback(
    async () => (await (await fetch(indexHref)).json()) as DeckIndex,
    [indexHref],
  );
  // A visitor who has seen the whole shelf keeps it behind the dialog, and with it their place and filters.
  const [whole, setWhole] = useState<Pick<ShelfScreenProps, 'slots' | 'rows'>>();
  if (!open && whole?.slots !== grid.slots) setWhole({ slots: grid.slots, rows: grid.rows });
  const ownHref = grid.slots.find(({ key }) => key === open?.key)?.href;
  const filtering = useFilterInAddress(host, Boolean(open));
  const { Link, closeDeck } = useShelfHistory(host, href, Boolean(open));

  return (
    <>
      <EarlyConnection />
      <PageTitle>{title}</PageTitle>
      <DeckGrid
        {...grid}
        {...whole}
        {...filtering}
        loadIndex={loadIndex}
        openKey={open?.key}
        onIntent={prefetchViewer}
        linkComponent={Link}
      />
      {open && (
        <OpenDeck
          page={open}
          ownHref={ownHref}
          loadIndex={loadIndex}
          size={dialogSize}
          elementSrc={elementSrc}
          shelfHref={href}
          linkComponent={Link}
          onClose={closeDeck}
          host={host}
        />
      )}
    </>
  );
}
