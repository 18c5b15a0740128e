import type { Hosted, LinkComponent } from '@site/primitives';
import type { Part } from '@site/primitives/core';
import type { ReactElement } from 'react';
import { OtherDecks } from '../components/grid/OtherDecks';
import { DeckDialog, type DeckDialogProps } from '../components/viewer/DeckDialog';
import type { Card } from '../core/cards/card';
import type { Decklist } from '../core/decklist/decklist';
import type { DeckIndex } from '../core/shelf/deckIndex';
import { deckInAddress } from './deckInAddress';

export interface OpenDeckProps {
  page: {
    key: string;
    title: string;
    deck: Decklist;
    cards: Card[];
    otherDecks: DeckIndex;
    isCube?: boolean;
    primer?: Part;
  };
  ownHref?: string;
  loadIndex: () => Promise<DeckIndex>;
  size: DeckDialogProps['size'];
  shelfHref: string;
  elementSrc?: string;
  linkComponent: LinkComponent;
  onClose: () => void;
}

export default function OpenDeck(props: Hosted<OpenDeckProps>): ReactElement {
  const { page, ownHref, loadIndex, size, shelfHref, elementSrc, linkComponent, onClose, host } = props;
  return (
    <DeckDialog
      title={page.title}
      deck={page.deck}
      cards={page.cards}
      isCube={page.isCube}
      primer={page.primer && <host.Part {...page.primer} />}
      size={size}
      elementSrc={elementSrc}
      {...deckInAddress(host)}
      renderCardNote={({ name }) => (
        <OtherDecks
          name={name}
          index={page.otherDecks}
          loadIndex={loadIndex}
          ownHref={ownHref}
          linkComponent={linkComponent}
        />
      )}
      closeHref={shelfHref}
      onClose={onClose}
    />
  );
}
