import { paperLook, smallCapitals, token } from '@site/primitives';
import { useId, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { CHAPTER, WORDS, type Facet, type Filter } from '../../core/book/filterEntries';

/** More than this many choices are folded away, so that a phone's first screen has some results. */
const FACETS_SHOWN = 4;

const Panel = styled.div`
  ${paperLook}
  padding: 14px 16px;
  label {
    ${smallCapitals}
    display: block;
    margin-bottom: 4px;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  input,
  select {
    box-sizing: border-box;
    width: 100%;
    height: 44px;
    padding: 0 10px;
    border: 1px solid ${token('muted')};
    border-radius: 8px;
    background: ${token('paper')};
    color: ${token('ink')};
    text-overflow: ellipsis;
    /* With smaller type, a phone zooms in on the field. */
    font: 16px ${token('font-body')};
  }
  select[data-is-set='true'] {
    border-color: ${token('accent')};
    background: ${token('tint')};
    font-weight: 600;
  }
  summary {
    width: fit-content;
    margin: 4px 0 -6px;
    padding: 10px 0;
    color: ${token('accent')};
    cursor: pointer;
  }
  @media print {
    display: none;
  }
`;

const Fields = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(max(7rem, 21%), 100%), 1fr));
  gap: 10px 12px;
  margin-top: 10px;
`;

interface FactFiltersProps {
  filter: Filter;
  facets: Facet[];
  onChange: (filter: Filter) => void;
}

export function FactFilters({ filter, facets, onChange }: FactFiltersProps): ReactElement {
  const id = useId();
  const words = filter[WORDS] ?? '';
  // Another chapter has other facts.
  const choose = (key: string, value: string): void =>
    onChange({ ...(key === CHAPTER ? { [WORDS]: words } : filter), [key]: value });

  const fields = facets.map(({ key, label, chosen, options }) => (
    <div key={key}>
      <label htmlFor={`${id}-fact-${key}`}>{label}</label>
      <select
        id={`${id}-fact-${key}`}
        value={chosen}
        disabled={options.length === 0}
        data-is-set={chosen !== ''}
        onChange={({ target }) => choose(key, target.value)}
      >
        <option value="">Any</option>
        {options.map(({ value, text, count }) => (
          <option key={value} value={value}>
            {value === chosen ? text : `${text} (${count})`}
          </option>
        ))}
      </select>
    </div>
  ));
  const folded = facets.slice(FACETS_SHOWN);
  const inUse = folded.filter(({ chosen }) => chosen).map(({ label }) => label);

  return (
    <Panel role="search" aria-label="Entries" data-needs-script>
      <label htmlFor={id}>Name or fact</label>
      <input
        id={id}
        type="search"
        autoComplete="off"
        value={words}
        onChange={({ target }) => choose(WORDS, target.value)}
      />
      <Fields>{fields.slice(0, FACETS_SHOWN)}</Fields>
      {folded.length > 0 && (
        <details>
          <summary>{inUse.length > 0 ? `More facts (${inUse.join(', ')} in use)` : 'More facts'}</summary>
          <Fields>{fields.slice(FACETS_SHOWN)}</Fields>
        </details>
      )}
    </Panel>
  );
}
