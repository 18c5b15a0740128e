import { token, useStore } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { slashKey } from './slashKey';

const Switch = styled.label`
  display: flex;
  align-items: center;
  gap: 8px;
  width: fit-content;
  margin-top: 8px;
  color: ${token('muted')};
  input {
    width: 18px;
    height: 18px;
    margin: 3px;
    accent-color: ${token('accent')};
  }
`;

export function SlashKeySwitch(): ReactElement {
  const isOn = useStore(slashKey);
  return (
    <Switch>
      <input type="checkbox" checked={isOn} onChange={() => slashKey.set(!isOn)} />
      Open search with the / key
    </Switch>
  );
}
