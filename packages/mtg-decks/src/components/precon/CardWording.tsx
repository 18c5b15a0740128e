import { token } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { CardText, Precon } from '../../core/precon/precon';
import { paragraphsOf, styleRules } from '../../core/precon/rulesText';
import { ManaText } from '../mana/ManaText';

const Wording = styled.div`
  font-size: 1.2em;
  line-height: 1.5;
  overflow-wrap: anywhere;
  p {
    margin: 0 0 0.7em;
  }
`;

const TypeLine = styled.p`
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  gap: 0 1em;
  padding-bottom: 0.5em;
  border-bottom: 1px solid ${token('line')};
  font-weight: 600;
`;

const Flavour = styled.p`
  padding-left: 0.9em;
  border-left: 3px solid ${token('line')};
  color: ${token('muted')};
  font-style: italic;
  white-space: pre-line;
`;

const Note = styled.div`
  color: ${token('muted')};
  font-size: 0.85em;
  &:first-of-type {
    margin-top: 1.5em;
  }
`;

/** A card's text as text, with the deck's keywords that it uses. */
export function CardWording({
  card,
  mechanics = [],
}: { card: CardText } & Pick<Precon, 'mechanics'>): ReactElement {
  const { cost, type, rules = '', flavour, stats } = card;
  const used = mechanics.filter(({ name }) => rules.toLowerCase().includes(name.toLowerCase()));
  return (
    <Wording>
      {(type ?? cost) && (
        <TypeLine>
          <span>{type}</span>{' '}
          {cost && (
            <span>
              <ManaText text={cost} />
            </span>
          )}
        </TypeLine>
      )}
      {paragraphsOf(rules).map((paragraph, index) => (
        <p key={index}>
          {styleRules(paragraph).map(({ text, isItalic }, place) =>
            isItalic ? (
              <i key={place}>
                <ManaText text={text} />
              </i>
            ) : (
              <ManaText key={place} text={text} />
            ),
          )}
        </p>
      ))}
      {stats && (
        <p>
          {stats.includes('/') ? 'Power and toughness' : 'Loyalty'}: <strong>{stats}</strong>
        </p>
      )}
      {flavour && <Flavour>{flavour}</Flavour>}
      {used.map(({ name, text }) => (
        <Note key={name}>
          <strong>{name}.</strong> <ManaText text={text} />
        </Note>
      ))}
    </Wording>
  );
}
