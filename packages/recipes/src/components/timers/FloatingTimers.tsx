import { PHONE, token } from '@site/primitives';
import { useEffect, useRef, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { styled } from 'styled-components';
import { screenOnly } from '../common/styles';
import { TimerTray } from './TimerTray';
import { useTimerHome } from './useTimerHome';

const Corner = styled.div`
  position: fixed;
  right: 16px;
  bottom: 16px;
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

const DialogFoot = styled.div`
  flex: none;
  padding: 6px;
  ${screenOnly}
`;

function CornerTray(): ReactElement {
  const corner = useRef<HTMLDivElement>(null);

  // Leaves room, so that the foot of the page and whatever has focus can be scrolled clear of the tray.
  useEffect(() => {
    const { style } = document.documentElement;
    function leaveRoom(room: string): void {
      Object.assign(style, { paddingBottom: room, scrollPaddingBottom: room });
      style.setProperty('--timers-height', room);
    }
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
    <Corner ref={corner}>
      <TimerTray linksRecipes />
    </Corner>
  );
}

export default function FloatingTimers(): ReactElement | null {
  const home = useTimerHome();
  if (home === 'cook mode') return null;
  if (home === 'page') return <CornerTray />;
  return createPortal(
    <DialogFoot>
      <TimerTray startsFolded />
    </DialogFoot>,
    home,
  );
}
