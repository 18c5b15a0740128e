import { Button, Dialog, PHONE, token } from '@site/primitives';
import { counted } from '@site/primitives/core';
import { useId, useMemo, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { RESULTS_PER_GROUP, type SearchGroup } from '../../core/search/searchIndex';
import type { SearchPanelProps } from './searchProps';
import { SearchResults, type Choice } from './SearchResults';
import { SlashKeySwitch } from './SlashKeySwitch';
import { useSearch } from './useSearch';

const MORE_RESULTS = 20;

/** Held at the top, so that the field does not move as results come and go. */
const TopDialog = styled(Dialog)`
  align-self: flex-start;
  && [data-dialog-body] {
    padding-top: 0;
  }
`;

const FieldBar = styled.div`
  position: sticky;
  top: 0;
  padding: 16px 0 6px;
  background: ${token('paper')};
  input {
    box-sizing: border-box;
    width: 100%;
    padding: 11px 14px;
    border: 2px solid ${token('line')};
    border-radius: 8px;
    outline: none;
    background: #ffffff;
    color: inherit;
    font: 19px/1.3 ${token('font-body')};
    ${PHONE} {
      font-size: 17px;
    }
  }
  input:focus {
    border-color: ${token('accent')};
  }
  p {
    margin: 8px 2px 0;
    color: ${token('muted')};
    overflow-wrap: anywhere;
  }
`;

function choicesOf(groups: SearchGroup[], listId: string): Choice[] {
  return groups
    .flatMap((group) => [
      ...group.results.flatMap(({ alternative, ...result }) => [
        { group, result },
        ...(alternative
          ? [{ group, result: { ...result, href: alternative.href }, alternative: alternative.label }]
          : []),
      ]),
      ...(group.total > group.results.length ? [{ group }] : []),
    ])
    .map((choice, index) => ({ ...choice, id: `${listId}-${index}` }));
}

export function SearchPanel(props: SearchPanelProps): ReactElement {
  const { query, onQueryChange, onClose, hint, onNavigate = (href) => location.assign(href) } = props;
  const { value: search, hasFailed, retry } = useSearch(props.loadIndex);
  const [limits, setLimits] = useState(new Map<string, number>());
  const [position, setPosition] = useState(0);
  const field = useRef<HTMLInputElement>(null);
  const listId = useId();

  const groups = useMemo(
    () => search?.(query, (name) => limits.get(name) ?? RESULTS_PER_GROUP) ?? [],
    [search, query, limits],
  );
  const choices = choicesOf(groups, listId);
  const active = choices[position];

  function choose({ group, result }: Choice): void {
    if (!result) {
      setLimits(new Map(limits).set(group.name, group.results.length + MORE_RESULTS));
      field.current?.focus();
      return;
    }
    onClose();
    // After the dialog has handed focus back, so that the destination can take it.
    setTimeout(() => onNavigate(result.href));
  }

  function followKey(event: KeyboardEvent): void {
    if (!active || event.nativeEvent.isComposing || !['Enter', 'ArrowDown', 'ArrowUp'].includes(event.key))
      return;
    event.preventDefault();
    if (event.key === 'Enter') return choose(active);
    const next = (position + (event.key === 'ArrowDown' ? 1 : choices.length - 1)) % choices.length;
    setPosition(next);
    document.getElementById(choices[next]?.id ?? '')?.scrollIntoView({ block: 'nearest' });
  }

  function status(): string | undefined {
    if (hasFailed) return 'The search could not be loaded.';
    if (query.trim().length < 2 && !active) return hint;
    if (!search) return 'Loading the search…';
    const total = groups.reduce((sum, group) => sum + group.total, 0);
    if (groups[0]?.isGuess) return `No exact match. ${counted(total, 'near result')}`;
    return total === 0 ? `Nothing matches “${query.trim()}”.` : counted(total, 'result');
  }

  return (
    <TopDialog title="Search" onClose={onClose} maxWidth={720} initialFocus={field}>
      <FieldBar>
        <input
          ref={field}
          role="combobox"
          aria-label="Search the site"
          aria-autocomplete="list"
          aria-expanded={choices.length > 0}
          aria-controls={active && listId}
          aria-activedescendant={active?.id}
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          enterKeyHint="go"
          value={query}
          onFocus={({ target }) => target.setSelectionRange(query.length, query.length)}
          onKeyDown={followKey}
          onChange={({ target }) => {
            onQueryChange(target.value);
            setLimits(new Map());
            setPosition(0);
            target.closest('[data-dialog-body]')?.scrollTo(0, 0);
          }}
        />
        <p role="status">{status()}</p>
      </FieldBar>
      {hasFailed && <Button onClick={retry}>Retry</Button>}
      {!query && <SlashKeySwitch />}
      {active && (
        <SearchResults
          id={listId}
          {...{ choices, active }}
          onPoint={(choice) => setPosition(choices.indexOf(choice))}
          onChoose={choose}
        />
      )}
    </TopDialog>
  );
}
