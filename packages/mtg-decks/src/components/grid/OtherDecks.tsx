import { LinkProvider, useLoaded, type LinkComponent } from '@site/primitives';
import { counted } from '@site/primitives/core';
import { useState, type ReactElement } from 'react';
import { countPlaying, decksPlaying, hrefOfCard, type DeckIndex } from '../../core/shelf/deckIndex';
import { Notice } from '../Notice';
import { DeckLinks } from './DeckLinks';

export interface OtherDecksProps {
  /** The card's name. */
  name: string;
  /** The other decks, and their cards. */
  index: DeckIndex;
  /** Fetches the other decks in full, when `index` has only their number and someone unfolds them. */
  loadIndex?: () => Promise<DeckIndex>;
  /** The open deck's address, to leave out of what `loadIndex` gives. */
  ownHref?: string;
  /** @default 'a' */
  linkComponent?: LinkComponent;
}

/** The other decks that play a card, each as a link that opens on it. Made for `renderCardNote`. */
export function OtherDecks({
  name,
  index,
  loadIndex,
  ownHref,
  linkComponent,
}: OtherDecksProps): ReactElement {
  const [isWanted, setWanted] = useState(false);
  const whole = useLoaded(isWanted ? loadIndex : undefined);
  const count = countPlaying(index, name);
  const isPartial = decksPlaying(index, name).length < count;
  const decks = decksPlaying((isPartial && whole.value) || index, name)
    .filter(({ href }) => href !== ownHref)
    .map((deck) => ({ ...deck, href: hrefOfCard(deck.href, name) }));
  const label = count > 0 ? `Also in ${counted(count, 'other deck')}` : 'No other deck here plays it';
  return (
    <LinkProvider linkComponent={linkComponent}>
      <DeckLinks label={label} decks={decks} onOpen={isPartial ? () => setWanted(true) : undefined}>
        {isPartial && isWanted && !whole.value && (
          <Notice onRetry={whole.error && whole.retry}>
            {whole.hasFailed ? 'The other decks could not be loaded.' : 'Loading…'}
          </Notice>
        )}
      </DeckLinks>
    </LinkProvider>
  );
}
