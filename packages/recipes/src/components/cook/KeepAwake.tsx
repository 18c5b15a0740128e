import { Button, Icon, token } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { ICONS } from '../common/icons';
import { Hint } from '../common/styles';
import { useWakeLock } from './useWakeLock';

/** Quieter than Next, which is the button that matters. */
const Toggle = styled(Button)`
  &&&[aria-pressed='true'] {
    background: ${token('tint')};
    color: ${token('accent')};
  }
`;

export function KeepAwake(): ReactElement {
  const [state, toggle] = useWakeLock();
  if (state === 'unavailable') return <Hint>This browser cannot keep the screen awake.</Hint>;
  return (
    <>
      <Toggle aria-pressed={state === 'held'} onClick={toggle}>
        <Icon path={state === 'held' ? ICONS.check : ICONS.sun} />
        Keep screen awake
      </Toggle>
      {state === 'refused' && (
        <Hint role="status" style={{ width: '100%', textAlign: 'right' }}>
          The browser refused, so the screen may sleep.
        </Hint>
      )}
    </>
  );
}
