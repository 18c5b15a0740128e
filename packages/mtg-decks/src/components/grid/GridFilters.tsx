import { Button, paperLook } from '@site/primitives';
import { useId, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { COLOURS, MANA_NAMES } from '../../core/mana/colours';
import type { GridFilter } from '../../core/shelf/gridFilter';
import { Field, Row } from '../controls';
import { ManaSymbol } from '../mana/ManaText';

const MAX_SUGGESTIONS = 8;

const Bar = styled(Row)`
  gap: 8px 24px;
  padding: 10px 12px;
  ${paperLook}
  > label {
    flex: 1 1 240px;
    white-space: nowrap;
  }
  > label + label {
    flex-basis: max(240px, 40%);
  }
`;

const Toggles = styled(Row)`
  gap: 0 2px;
  button {
    padding: 0 clamp(4px, 1vw, 8px);
    font-size: 20px;
  }
  > :nth-child(5) {
    margin-right: 4px;
  }
`;

interface GridFiltersProps {
  filter: GridFilter;
  onChange: (filter: GridFilter) => void;
  groups: string[];
  hasNameField: boolean;
  /** Left out when decks cannot be searched by card. */
  cardSearch?: { suggestions: string[]; onIntent: () => void };
}

export function GridFilters(props: GridFiltersProps): ReactElement {
  const { filter, onChange, groups, hasNameField, cardSearch } = props;
  const { colours, isExact, card } = filter;
  const suggestionsId = useId();
  return (
    <Bar role="search" aria-label="Decks" data-needs-script>
      <Toggles role="group" aria-label="Colours">
        {COLOURS.map((colour) => {
          const isOn = colours.includes(colour);
          const toggled = isOn ? colours.filter((other) => other !== colour) : [...colours, colour];
          return (
            <Button
              key={colour}
              data-variant="quiet"
              aria-label={MANA_NAMES[colour]}
              aria-pressed={isOn}
              onClick={() => onChange({ ...filter, colours: toggled })}
            >
              <ManaSymbol symbol={colour} />
            </Button>
          );
        })}
        <Field>
          <input
            type="checkbox"
            checked={isExact}
            onChange={({ target }) => onChange({ ...filter, isExact: target.checked })}
          />
          No other colours
        </Field>
      </Toggles>
      {cardSearch && (
        <Field>
          Plays the card
          <input
            type="search"
            placeholder="Type a card’s name"
            autoComplete="off"
            list={suggestionsId}
            value={card}
            onFocus={cardSearch.onIntent}
            onChange={({ target }) => onChange({ ...filter, card: target.value })}
          />
          <datalist id={suggestionsId}>
            {cardSearch.suggestions.slice(0, MAX_SUGGESTIONS).map((name) => (
              <option key={name} value={name} />
            ))}
          </datalist>
        </Field>
      )}
      {hasNameField && (
        <Field>
          Deck name
          <input
            type="search"
            autoComplete="off"
            value={filter.name}
            onChange={({ target }) => onChange({ ...filter, name: target.value })}
          />
        </Field>
      )}
      {groups.length > 1 && (
        <Field>
          Group
          <select
            value={filter.group}
            onChange={({ target }) => onChange({ ...filter, group: target.value })}
          >
            <option value="">All</option>
            {groups.map((group) => (
              <option key={group} value={group}>
                {group}
              </option>
            ))}
          </select>
        </Field>
      )}
    </Bar>
  );
}
