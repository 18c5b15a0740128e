import { PHONE, token, type LinkComponent } from '@site/primitives';
import { useEffect, useRef, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { screenOnly } from '../common/styles';
import { useAreTimersTakenOver } from './cookModeSignal';
import { TimerTray } from './TimerTray';

const Corner = styled.div`
  position: fixed;
  right: 16px;
  bottom: 16px;
  /* Above every dialog. */
  z-index: 1400;
  width: 390px;
  border-radius: ${token('radius')};
  box-shadow: ${token('shadow-deep')};
  ${PHONE} {
    inset: auto 6px max(6px, env(safe-area-inset-bottom));
    width: auto;
  }
  ${screenOnly}
`;

function Tray({ linkComponent }: { linkComponent: LinkComponent }): ReactElement {
  const corner = useRef<HTMLDivElement>(null);

  // Leaves room, so that the foot of the page and whatever has focus can be scrolled clear of the tray.
  useEffect(() => {
    const { style } = document.documentElement;
    const leaveRoom = (room: string): void =>
      void Object.assign(style, { paddingBottom: room, scrollPaddingBottom: room });
    const observer = new ResizeObserver(([entry]) =>
      leaveRoom(entry?.contentRect.height ? `${entry.contentRect.height + 16}px` : ''),
    );
    if (corner.current) observer.observe(corner.current);
    return () => {
      observer.disconnect();
      leaveRoom('');
    };
  }, []);

  return (
    // A dialog hides the rest of the page from screen readers, all but its live regions.
    <Corner ref={corner} aria-live="off">
      <TimerTray linkComponent={linkComponent} />
    </Corner>
  );
}

export default function FloatingTimers({
  linkComponent,
}: {
  linkComponent: LinkComponent;
}): ReactElement | null {
  return useAreTimersTakenOver() ? null : <Tray linkComponent={linkComponent} />;
}
