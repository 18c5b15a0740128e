import { Button } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Grouping } from '../../core/analysis/groupCards';
import { Field, Row } from '../controls';

export interface ListView {
  query: string;
  grouping: Grouping;
  isPictured: boolean;
}

const GROUPINGS: Record<Grouping, string> = {
  name: 'None',
  type: 'Type',
  manaValue: 'Mana value',
  colour: 'Colour',
  category: 'Category',
};

const Tools = styled(Row)`
  margin-bottom: 12px;
  label {
    flex: auto;
    white-space: nowrap;
  }
  /* Unless all three fit on a row, the filter has one to itself. */
  > :first-child {
    flex: 99 1 max(160px, (520px - 100%) * 99);
  }
`;

interface ListToolsProps {
  view: ListView;
  hasCategories: boolean;
  onChange: (view: ListView) => void;
}

export function ListTools({ view, hasCategories, onChange }: ListToolsProps): ReactElement {
  return (
    <Tools data-needs-script>
      <Field>
        Filter
        <input
          type="search"
          placeholder="Name, type or rules"
          value={view.query}
          onChange={({ target }) => onChange({ ...view, query: target.value })}
          onKeyDown={(event) => {
            // Escape clears the filter before it closes a dialog.
            if (event.key !== 'Escape' || !view.query) return;
            event.preventDefault();
            onChange({ ...view, query: '' });
          }}
        />
      </Field>
      <Field>
        Group by
        <select
          value={view.grouping}
          onChange={({ target }) => onChange({ ...view, grouping: target.value as Grouping })}
        >
          {Object.entries(GROUPINGS)
            .filter(([grouping]) => hasCategories || grouping !== 'category')
            .map(([grouping, label]) => (
              <option key={grouping} value={grouping}>
                {label}
              </option>
            ))}
        </select>
      </Field>
      <Button
        aria-pressed={view.isPictured}
        onClick={() => onChange({ ...view, isPictured: !view.isPictured })}
      >
        Pictures
      </Button>
    </Tools>
  );
}
