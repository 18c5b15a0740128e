import { LinkProvider, type LinkComponent } from '@site/primitives';
import { counted } from '@site/primitives/core';
import type { ReactElement } from 'react';
import { decksPlaying, hrefOfCard, type DeckIndex } from '../../core/shelf/deckIndex';
import { DeckLinks } from './DeckLinks';

export interface OtherDecksProps {
  /** The card's name. */
  name: string;
  /** The other decks, and their cards. */
  index: DeckIndex;
  /** @default 'a' */
  linkComponent?: LinkComponent;
}

/** The other decks that play a card, each as a link that opens on it. Made for `renderCardNote`. */
export function OtherDecks({ name, index, linkComponent }: OtherDecksProps): ReactElement {
  const decks = decksPlaying(index, name).map((deck) => ({ ...deck, href: hrefOfCard(deck.href, name) }));
  const label =
    decks.length > 0 ? `Also in ${counted(decks.length, 'other deck')}` : 'No other deck here plays it';
  return (
    <LinkProvider linkComponent={linkComponent}>
      <DeckLinks label={label} decks={decks} />
    </LinkProvider>
  );
}
