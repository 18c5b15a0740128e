import { token } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { AisleItems } from '../../core/shopping/mergeItems';
import { Card, PlainList } from '../common/styles';
import { TickRow } from '../common/TickRow';

const Sheet = styled(Card)`
  columns: 260px;
  column-gap: 36px;
  font-size: 16px;
  && h2 {
    margin: 0 0 2px;
    padding-bottom: 4px;
    border-bottom: 1px solid ${token('line')};
    color: ${token('accent')};
    font-size: 1.15rem;
    break-after: avoid;
  }
  ul {
    margin-bottom: 20px;
  }
  > div {
    break-inside: avoid;
  }
  small {
    display: block;
    color: ${token('muted')};
    font-size: 0.8em;
    line-height: 1.25;
  }
  @media print {
    font-size: 10.5pt;
  }
`;

interface AislesProps {
  aisles: AisleItems[];
  ticked: string[];
  /** Says which recipes want each item. */
  showsRecipes: boolean;
  onToggle: (id: string) => void;
}

export function Aisles({ aisles, ticked, showsRecipes, onToggle }: AislesProps): ReactElement {
  return (
    <Sheet>
      {aisles.map(({ aisle, items }) => (
        <div key={aisle}>
          <h2>{aisle}</h2>
          <PlainList>
            {items.map(({ id, text, usedIn }) => (
              <li key={id}>
                <TickRow isTicked={ticked.includes(id)} onToggle={() => onToggle(id)}>
                  {text} {showsRecipes && usedIn.length > 0 && <small>{usedIn.join(', ')}</small>}
                </TickRow>
              </li>
            ))}
          </PlainList>
        </div>
      ))}
    </Sheet>
  );
}
