import { Dialog, token, useStore } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { Tick } from '../toolbar/controls';
import { characterKeys, SHORTCUTS } from './shortcuts';

const List = styled.dl`
  columns: 19em;
  column-gap: 36px;
  margin: 12px 0 0;
  div {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 12px;
    padding: 5px 0;
    border-top: 1px solid ${token('tint')};
    break-inside: avoid;
  }
  dd {
    margin: 0;
    text-align: right;
  }
  kbd {
    display: inline-block;
    min-width: 1em;
    margin-left: 4px;
    padding: 0 6px;
    border: 1px solid ${token('line')};
    border-radius: 5px;
    background: ${token('tint')};
    font: inherit;
    text-align: center;
  }
`;

const ARROWS: Record<string, string> = { Left: '←', Right: '→', Up: '↑', Down: '↓' };

function asPrinted(keys: string): string {
  return keys
    .replace('Mod', /Mac|iP/.test(navigator.userAgent) ? '⌘' : 'Ctrl')
    .replace(/Arrow(\w+)/, (_, direction: string) => ARROWS[direction] ?? direction)
    .replace(/\+(?=.)/g, ' ')
    .replace(/\b[a-z]$/, (letter) => letter.toUpperCase());
}

export function ShortcutsDialog({ onClose }: { onClose: () => void }): ReactElement {
  const usesCharacters = useStore(characterKeys);
  return (
    <Dialog title="Keyboard shortcuts" maxWidth={760} onClose={onClose}>
      <Tick>
        <input
          type="checkbox"
          checked={usesCharacters}
          onChange={({ target }) => characterKeys.set(target.checked)}
        />
        Use single letters and symbols as shortcuts
      </Tick>
      <List>
        {SHORTCUTS.map(({ label, keys }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              {keys.map((key) => (
                <kbd key={key}>{asPrinted(key)}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </List>
    </Dialog>
  );
}
