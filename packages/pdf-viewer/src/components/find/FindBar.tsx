import { token } from '@site/primitives';
import type { KeyboardEvent, ReactElement } from 'react';
import { styled } from 'styled-components';
import type { FindState } from '../../engine/find/Finder';
import type { Book } from '../../engine/Book';
import { TINY } from '../breakpoints';
import { useObserved } from '../hooks/useObserved';
import { useReader } from '../ReaderContext';
import { fieldLook, IconButton } from '../toolbar/controls';

const Bar = styled.div`
  display: flex;
  align-items: center;
  justify-content: center;
  padding: 4px 6px 4px 10px;
  border-bottom: 1px solid ${token('line')};
  background: ${token('tint')};
  input {
    ${fieldLook}
    flex: 0 1 340px;
  }
  [role='status'] {
    flex: none;
    min-width: 6em;
    padding: 0 6px;
    color: ${token('muted')};
    font-variant-numeric: lining-nums tabular-nums;
    text-align: center;
  }
  ${TINY} {
    padding-right: 0;
    [role='status'] {
      min-width: 0;
      padding-right: 0;
      font-size: 13px;
    }
    button {
      width: 36px;
    }
  }
`;

function describe({ query, hits, selected, isSearching }: FindState): string {
  if (selected) return `${hits.indexOf(selected) + 1} of ${hits.length}${isSearching ? '+' : ''}`;
  if (isSearching) return 'Searching…';
  return query.text.trim() === '' ? '' : 'No matches';
}

export function FindBar({ book: { finder } }: { book: Book }): ReactElement | null {
  const { panel, showPanel, closeFind } = useReader();
  const state = useObserved(finder);
  if (!state.isOpen) return null;

  function stepOnEnter(event: KeyboardEvent): void {
    if (event.key === 'Enter' && !event.nativeEvent.isComposing) finder.step(event.shiftKey ? -1 : 1);
  }

  const hasNone = state.hits.length === 0;
  return (
    <Bar role="search" aria-label="Document">
      <input
        aria-label="Find"
        placeholder="Find in document"
        autoComplete="off"
        autoCapitalize="off"
        enterKeyHint="search"
        value={state.query.text}
        onChange={({ target }) => finder.edit({ text: target.value })}
        onKeyDown={stepOnEnter}
        data-part="find-field"
      />
      <span role="status" aria-busy={state.isSearching}>
        {describe(state)}
      </span>
      <IconButton icon="up" label="Previous match" disabled={hasNone} onClick={() => finder.step(-1)} />
      <IconButton icon="down" label="Next match" disabled={hasNone} onClick={() => finder.step(1)} />
      <IconButton
        icon="list"
        label="List the matches"
        aria-expanded={panel === 'matches'}
        onClick={() => showPanel(panel === 'matches' ? undefined : 'matches')}
      />
      <IconButton icon="close" label="Close find" onClick={closeFind} />
    </Bar>
  );
}
