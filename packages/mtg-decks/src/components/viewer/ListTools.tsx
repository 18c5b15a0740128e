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
  name: 'No groups',
  type: 'Type',
  manaValue: 'Mana value',
  colour: 'Colour',
  category: 'Category',
};

const Tools = styled(Row)`
  flex-wrap: nowrap;
  gap: 8px;
  margin-bottom: 8px;
  label {
    flex: none;
    white-space: nowrap;
  }
  > :first-child {
    flex: 1;
  }
  input {
    width: 0;
    text-overflow: ellipsis;
  }
  /* One row, however narrow: the fields then say for themselves what they are. */
  @container (max-width: 480px) {
    label {
      gap: 0;
    }
    span {
      width: 0;
      overflow: hidden;
    }
    && select {
      max-width: 40cqw;
      padding: 0 2px;
    }
    button {
      padding-inline: 0.5em;
    }
  }
  @media print {
    display: none;
  }
`;

interface ListToolsProps {
  view: ListView;
  hasCategories: boolean;
  onChange: (view: ListView) => void;
}

export function ListTools({ view, hasCategories, onChange }: ListToolsProps): ReactElement {
  return (
    <div data-needs-script style={{ containerType: 'inline-size' }}>
      <Tools>
        <Field>
          <span>Filter</span>
          <input
            type="search"
            placeholder="Find by name, type or rules"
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
          <span>Group by</span>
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
    </div>
  );
}
