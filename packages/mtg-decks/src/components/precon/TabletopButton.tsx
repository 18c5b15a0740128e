import { Button, Icon, useLoaded } from '@site/primitives';
import { withChunkTimeout } from '@site/primitives/core';
import { useState, type ReactElement } from 'react';
import type { Precon } from '../../core/precon/precon';

const SHEET = 'M4 4h16v16H4zM4 12h16M9.3 4v16M14.7 4v16';

export function TabletopButton({ precon }: { precon: Precon }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const { value, hasFailed, retry } = useLoaded(
    isOpen ? () => withChunkTimeout(import('./TabletopDialog')) : undefined,
  );
  return (
    <>
      <Button onClick={hasFailed ? retry : () => setOpen(true)}>
        <Icon path={SHEET} />
        Tabletop Simulator
      </Button>
      {hasFailed && <span role="alert">The sheets could not be loaded. Press again to retry.</span>}
      {isOpen && value && <value.TabletopDialog precon={precon} onClose={() => setOpen(false)} />}
    </>
  );
}
