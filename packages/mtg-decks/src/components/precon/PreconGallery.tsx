import { PageTitle, token } from '@site/primitives';
import { withChunkTimeout } from '@site/primitives/core';
import { lazy, Suspense, useEffect, useRef, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { cardsOf, copiesOf, isBlank, type Precon } from '../../core/precon/precon';
import { FanContentNotice } from '../FanContentNotice';
import { CardGrid } from './CardGrid';
import { Mechanics } from './Mechanics';
import { ProxySheets } from './ProxySheets';
import { TabletopButton } from './TabletopButton';
import { TextSpoiler } from './TextSpoiler';

export interface PreconGalleryProps {
  precon: Precon;
  /** The id of the card in the large view, or `null` for none. @default the gallery keeps track */
  openCard?: string | null;
  /** Hears a card open, the view move to another, and the view close (`null`). */
  onOpenCardChange?: (id: string | null) => void;
  /** The address of a card's large view, for opening in a new tab. @default the card's picture */
  cardHref?: (id: string) => string;
}

const loadDialog = (): Promise<typeof import('./CardDialog')> => withChunkTimeout(import('./CardDialog'));
const CardDialog = /* @__PURE__ */ lazy(loadDialog);

const Gallery = styled.div`
  color: ${token('ink')};
  font-family: ${token('font-body')};
`;

const Description = styled.p`
  max-width: 46em;
  margin: 0 0 16px;
  font-size: 1.15em;
  line-height: 1.55;
  overflow-wrap: anywhere;
`;

const Subheading = styled.h2`
  margin: 28px 0 12px;
  font: 600 1.5em/1.2 ${token('font-display')};
`;

const NotPrinted = styled.div`
  @media print {
    display: none;
  }
`;

/** A deck of custom cards: a grid of pictures, a large view of each, and proxies when it is printed. */
export function PreconGallery({
  precon,
  openCard,
  onOpenCardChange,
  cardHref,
}: PreconGalleryProps): ReactElement {
  const [ownOpenCard, setOwnOpenCard] = useState<string | null>(null);
  const openId = openCard === undefined ? ownOpenCard : openCard;
  const cards = cardsOf(precon);
  const card = cards.find(({ id }) => id === openId);

  function open(id: string | null): void {
    setOwnOpenCard(id);
    onOpenCardChange?.(id);
  }

  // The visitor may have moved far through the deck, so closing leaves them at the card that they saw last.
  const galleryRef = useRef<HTMLDivElement>(null);
  const lastSeen = useRef<string | undefined>(undefined);
  useEffect(() => {
    const closed = card ? undefined : lastSeen.current;
    lastSeen.current = card?.id;
    if (!closed) return;
    const link = galleryRef.current?.querySelector<HTMLElement>(`[data-card="${CSS.escape(closed)}"]`);
    // After the dialog has handed focus back, and the browser has restored its scroll position.
    requestAnimationFrame(() => link?.focus());
  }, [card]);

  const introduction = (
    <>
      <PageTitle>{precon.title}</PageTitle>
      {precon.description && <Description>{precon.description}</Description>}
    </>
  );

  if (precon.slots.length === 0) {
    return (
      <Gallery>
        {introduction}
        <Description>This precon has no cards yet.</Description>
      </Gallery>
    );
  }

  const tokens = cards.filter(({ isToken }) => isToken);
  const grid = (label: string, slots: Precon['slots']): ReactElement | false =>
    slots.length > 0 && (
      <CardGrid
        label={label}
        slots={slots}
        cardHref={cardHref}
        onOpen={open}
        // A failure here is met again, and shown, when the dialog is really needed.
        onIntent={() => void loadDialog().catch(() => undefined)}
      />
    );

  return (
    <Gallery ref={galleryRef}>
      <NotPrinted>{introduction}</NotPrinted>
      {cards.length > 0 && (
        <ProxySheets cards={copiesOf(cards)}>
          <TabletopButton precon={precon} />
        </ProxySheets>
      )}
      <NotPrinted>
        {grid(
          'Cards',
          precon.slots.filter((slot) => isBlank(slot) || !slot.isToken),
        )}
        {tokens.length > 0 && <Subheading>Tokens</Subheading>}
        {grid('Tokens', tokens)}
        <Mechanics mechanics={precon.mechanics} />
        {cards.length > 0 && <TextSpoiler cards={cards} />}
        <FanContentNotice />
        {card && (
          <Suspense>
            <CardDialog
              cards={cards}
              card={card}
              mechanics={precon.mechanics}
              onMove={open}
              onClose={() => open(null)}
            />
          </Suspense>
        )}
      </NotPrinted>
    </Gallery>
  );
}
