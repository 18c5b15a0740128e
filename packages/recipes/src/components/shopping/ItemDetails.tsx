import { Button, dropSecondTap, token, useStore } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { AISLES, type Aisle } from '../../core/shopping/aisles';
import { writeLine, type ShoppingItem } from '../../core/shopping/mergeItems';
import { measuresStore } from '../../stores/measures';
import { Field } from '../common/fields';
import { PlainList, screenOnly } from '../common/styles';

const Details = styled.form`
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: end;
  gap: 10px 8px;
  margin-bottom: 8px;
  padding: 12px;
  border-radius: 8px;
  background: ${token('tint')};
  font-size: 14px;
  > :is(ul, [data-removes]) {
    grid-column: 1 / -1;
  }
  li + li {
    margin-top: 6px;
  }
  ${screenOnly}
`;

interface ItemDetailsProps {
  item: ShoppingItem;
  onMove: (aisle: Aisle) => void;
  onRemoveTyped: (text: string) => void;
}

/** The lines behind an item, and where it is shelved. */
export function ItemDetails({ item, onMove, onRemoveTyped }: ItemDetailsProps): ReactElement {
  const measures = useStore(measuresStore);
  const typed = item.lines.find(({ from }) => from === undefined)?.text;
  return (
    <Details
      onSubmit={(event) => {
        event.preventDefault();
        const chosen = new FormData(event.currentTarget).get('aisle');
        onMove(AISLES.find((aisle) => aisle === chosen) ?? item.aisle);
      }}
    >
      <PlainList>
        {item.lines.map((line, at) => (
          <li key={at}>
            {writeLine(line, measures)} <small>{line.from ?? 'You added this'}</small>
          </li>
        ))}
      </PlainList>
      <Field>
        Aisle
        <select name="aisle" defaultValue={item.aisle}>
          {AISLES.map((aisle) => (
            <option key={aisle}>{aisle}</option>
          ))}
        </select>
      </Field>
      <Button type="submit" onClick={dropSecondTap}>
        Move
      </Button>
      {typed !== undefined && (
        <Button
          data-removes
          onClick={(event) => {
            dropSecondTap(event);
            onRemoveTyped(typed);
          }}
        >
          Remove what I added
        </Button>
      )}
    </Details>
  );
}
