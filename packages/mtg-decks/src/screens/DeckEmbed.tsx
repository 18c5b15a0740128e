import { token } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { DeckView } from '../components/viewer/DeckView';
import { Sheet } from '../components/viewer/Sheet';
import type { Card } from '../core/cards/card';
import type { Decklist } from '../core/decklist/decklist';

interface DeckEmbedProps {
  title?: string;
  /** A private list has none. */
  deck?: Decklist;
  cards?: Card[];
  isCube?: boolean;
  elementSrc?: string;
}

const Figure = styled(Sheet)`
  margin: 20px 0;
  border: 1px solid ${token('line')};
  > figcaption {
    padding-top: 6px;
    font: 600 20px / 1.2 ${token('font-display')};
  }
`;

/** A deck in another section's text. */
export default function DeckEmbed({ title, deck, ...view }: DeckEmbedProps): ReactElement | undefined {
  return (
    deck && (
      <Figure as="figure">
        {title && <figcaption>{title}</figcaption>}
        <DeckView title={title} deck={deck} {...view} headingLevel={2} />
      </Figure>
    )
  );
}
