import { Button, Icon } from '@site/primitives';
import type { ReactElement } from 'react';
import { ICONS } from '../common/icons';
import { Hint } from '../common/styles';
import { useWakeLock } from './useWakeLock';

export function KeepAwake(): ReactElement {
  const [state, toggle] = useWakeLock();
  if (state === 'unavailable') return <Hint>This browser cannot keep the screen awake.</Hint>;
  return (
    <>
      <Button aria-pressed={state === 'held'} onClick={toggle}>
        <Icon path={state === 'held' ? ICONS.check : ICONS.sun} />
        Keep screen awake
      </Button>
      {state === 'refused' && (
        <Hint role="status" style={{ width: '100%', textAlign: 'right' }}>
          The browser refused, so the screen may sleep.
        </Hint>
      )}
    </>
  );
}
