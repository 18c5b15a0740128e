import { VisuallyHidden } from '@site/primitives';
import { withChunkTimeout } from '@site/primitives/core';
import { createContext, useCallback, useState, type ReactElement, type ReactNode } from 'react';
import type { Call } from './Call';

export const RollingContext = createContext<((call: Call) => void) | undefined>(undefined);

/** Lets the text inside it roll its dice. The tray is fetched at the first press, which waits for it. */
export function Rolling({ children }: { children: ReactNode }): ReactElement {
  const [tray, setTray] = useState<ReactNode>();
  const [announcement, announce] = useState<ReactNode>();

  const roll = useCallback((call: Call) => {
    call.button.ariaBusy = 'true';
    void withChunkTimeout(import('./openTray'))
      .then(
        ({ openTray }) => openTray(call, { show: setTray, announce }),
        () => alert('The dice could not be fetched. Check your connection, and reload the page.'),
      )
      .finally(() => (call.button.ariaBusy = null));
  }, []);

  return (
    <RollingContext.Provider value={roll}>
      {children}
      {tray}
      <VisuallyHidden aria-live="polite">{announcement}</VisuallyHidden>
    </RollingContext.Provider>
  );
}
