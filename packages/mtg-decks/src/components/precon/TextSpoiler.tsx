import { token } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { labelOf, type CardText } from '../../core/precon/precon';

const Disclosure = styled.details`
  margin: 24px 0;
  summary {
    width: fit-content;
    padding: 8px 0;
    color: ${token('accent')};
    font-weight: 600;
    cursor: pointer;
  }
  ul {
    columns: 20em;
    gap: 32px;
    margin: 8px 0 0;
    padding: 0;
    list-style: none;
  }
  li {
    padding-bottom: 1.2em;
    break-inside: avoid;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
`;

/** Every card in plain notation: to search, to copy, and to read with no scripts or pictures. */
export function TextSpoiler({ cards }: { cards: CardText[] }): ReactElement {
  return (
    <Disclosure>
      <summary>All cards as text</summary>
      <ul>
        {cards.map(({ cost = '', type, rules, stats, flavour, ...card }) => (
          <li key={card.id}>
            <strong>{labelOf(card)}</strong>
            {[` ${cost}`, type, rules, stats].filter(Boolean).join('\n')}
            {flavour && <i>{`\n${flavour}`}</i>}
          </li>
        ))}
      </ul>
    </Disclosure>
  );
}
