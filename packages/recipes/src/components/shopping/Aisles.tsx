import { token } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { AisleItems, ShoppingItem } from '../../core/shopping/mergeItems';
import { Card, PlainList } from '../common/styles';

const Paper = styled(Card)`
  columns: 290px;
  column-gap: 32px;
  font-size: 16px;
  && h2 {
    margin: 0 0 2px;
    padding-bottom: 4px;
    border-bottom: 1px solid ${token('line')};
    color: ${token('accent')};
    font-size: 1.15rem;
    break-after: avoid;
  }
  > ul {
    margin-bottom: 20px;
  }
  @media print {
    columns: 3;
    column-gap: 16pt;
    font-size: 10pt;
    && h2 {
      font-size: 11pt;
    }
    > ul {
      margin-bottom: 8pt;
    }
  }
`;

interface AislesProps {
  aisles: AisleItems[];
  renderItem: (item: ShoppingItem) => ReactElement;
}

export function Aisles({ aisles, renderItem }: AislesProps): ReactElement {
  return (
    <Paper>
      {aisles.flatMap(({ aisle, items }) => [
        <h2 key={aisle}>{aisle}</h2>,
        <PlainList key={`${aisle} items`}>{items.map(renderItem)}</PlainList>,
      ])}
    </Paper>
  );
}
