import type { Hosted } from '@site/primitives';
import type { ReactElement } from 'react';
import { OtherDecks } from '../components/grid/OtherDecks';
import { DeckDialog, type DeckDialogProps } from '../components/viewer/DeckDialog';
import type { Card } from '../core/cards/card';
import type { Decklist } from '../core/decklist/decklist';
import type { DeckIndex } from '../core/shelf/deckIndex';

export interface OpenDeckProps {
  page: {
    key: string;
    title: string;
    deck: Decklist;
    cards: Card[];
    otherDecks: DeckIndex;
    isCube?: boolean;
  };
  ownHref?: string;
  loadIndex: () => Promise<DeckIndex>;
  size: DeckDialogProps['size'];
  shelfHref: string;
}

export default function OpenDeck(props: Hosted<OpenDeckProps>): ReactElement {
  const { page, ownHref, loadIndex, size, shelfHref, host } = props;
  return (
    <DeckDialog
      title={page.title}
      deck={page.deck}
      cards={page.cards}
      isCube={page.isCube}
      size={size}
      initialCard={host.query.get('card') ?? undefined}
      renderCardNote={({ name }) => (
        <OtherDecks
          name={name}
          index={page.otherDecks}
          loadIndex={loadIndex}
          ownHref={ownHref}
          linkComponent={host.Link}
        />
      )}
      closeHref={shelfHref}
      onClose={() => host.goTo(shelfHref)}
    />
  );
}
