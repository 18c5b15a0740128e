import { DeckDialog, OtherDecks, type DeckDialogProps } from '@site/mtg-decks';
import type { Card, DeckIndex, Decklist } from '@site/mtg-decks/core';
import type { ReactElement } from 'react';
import { SiteLink } from '../../navigation/SiteLink';
import { useGoTo, useUrlQuery } from '../../navigation/useUrlQuery';

export interface OpenDeckProps {
  page: { key: string; title: string; deck: Decklist; cards: Card[]; otherDecks: DeckIndex };
  size: DeckDialogProps['size'];
  shelfHref: string;
}

export default function OpenDeck({ page, size, shelfHref }: OpenDeckProps): ReactElement {
  const [query] = useUrlQuery();
  const goTo = useGoTo();
  return (
    <DeckDialog
      title={page.title}
      deck={page.deck}
      cards={page.cards}
      size={size}
      initialCard={query.get('card') ?? undefined}
      renderCardNote={({ name }) => (
        <OtherDecks name={name} index={page.otherDecks} linkComponent={SiteLink} />
      )}
      closeHref={shelfHref}
      onClose={() => void goTo(shelfHref)}
    />
  );
}
