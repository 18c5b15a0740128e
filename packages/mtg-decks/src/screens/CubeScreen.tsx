import { PageTitle, type Hosted } from '@site/primitives';
import type { Part } from '@site/primitives/core';
import type { ReactElement } from 'react';
import { DeckView } from '../components/viewer/DeckView';
import { Sheet } from '../components/viewer/Sheet';
import type { Card } from '../core/cards/card';
import type { Decklist } from '../core/decklist/decklist';
import { deckInAddress } from './deckInAddress';
import { EarlyConnection } from './EarlyConnection';

interface CubeScreenProps {
  title: string;
  deck: Decklist;
  cards: Card[];
  elementSrc?: string;
  primer?: Part;
}

export default function CubeScreen({
  title,
  deck,
  cards,
  primer,
  elementSrc,
  host,
}: Hosted<CubeScreenProps>): ReactElement {
  return (
    <>
      <EarlyConnection />
      <PageTitle>{title}</PageTitle>
      <Sheet>
        <DeckView
          title={title}
          deck={deck}
          cards={cards}
          elementSrc={elementSrc}
          {...deckInAddress(host)}
          primer={primer && <host.Part {...primer} />}
          headingLevel={2}
          isCube
        />
      </Sheet>
    </>
  );
}
