import { LinkProvider, useStore, type LinkComponent } from '@site/primitives';
import { withChunkTimeout } from '@site/primitives/core';
import { lazy, Suspense, type ReactElement } from 'react';
import { timerStore } from '../../stores/timers';

const FloatingTimers = /* @__PURE__ */ lazy(() => withChunkTimeout(import('./FloatingTimers')));

export interface RunningTimersProps {
  /** @default 'a' */
  linkComponent?: LinkComponent;
}

/** Render it once, on every page. It shows and loads nothing until a timer is started. */
export function RunningTimers({ linkComponent }: RunningTimersProps): ReactElement | null {
  if (useStore(timerStore).length === 0) return null;
  return (
    <LinkProvider linkComponent={linkComponent}>
      <Suspense>
        <FloatingTimers />
      </Suspense>
    </LinkProvider>
  );
}
