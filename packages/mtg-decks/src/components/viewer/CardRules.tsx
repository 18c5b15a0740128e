import { token } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Card } from '../../core/cards/card';
import type { CardFace } from '../../core/cards/cardFacts';
import { ManaText } from '../mana/ManaText';

const Paragraph = styled.p`
  margin: 0 0 6px;
  overflow-wrap: anywhere;
  white-space: pre-line;
  strong {
    margin-right: 0.25em;
    font: 600 1.15em ${token('font-display')};
  }
  i {
    display: block;
    color: ${token('muted')};
  }
`;

/** What some faces of a card say, as text. */
export function CardRules({ card, faces }: { card: Card; faces: CardFace[] }): ReactElement {
  const { oracleText: rules, producedMana = [] } = card;
  return (
    <>
      {faces.map(({ name, manaCost, typeLine, oracleText, stats }, index) => (
        <Paragraph key={index}>
          <strong>{name}</strong>{' '}
          <span style={{ whiteSpace: 'nowrap' }}>
            <ManaText text={manaCost} />
          </span>
          <i>{[typeLine, stats].filter(Boolean).join(' · ')}</i>
          <ManaText text={oracleText} />
        </Paragraph>
      ))}
      {!rules && producedMana.length > 0 && (
        <Paragraph>
          <ManaText text={`Can make ${producedMana.map((mana) => `{${mana}}`).join('')}`} />
        </Paragraph>
      )}
    </>
  );
}
