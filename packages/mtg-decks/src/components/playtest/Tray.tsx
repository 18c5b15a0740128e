import { Button, PHONE, token } from '@site/primitives';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { Modal } from './Modal';

const Paper = styled(Modal)`
  width: min(720px, 100% - 16px);
  max-width: none;
  max-height: calc(100dvh - 16px);
  margin: auto;
  padding: 0;
  border: 0;
  border-radius: 14px;
  background: ${token('paper')};
  box-shadow: ${token('shadow-deep')};
  color: ${token('ink')};
  overscroll-behavior: contain;
  scroll-padding-top: 64px;
  touch-action: manipulation;
  &::backdrop {
    background: rgb(0 0 0 / 0.45);
  }
  > header {
    position: sticky;
    top: 0;
    z-index: 3;
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    padding: 6px 8px 6px 14px;
    background: inherit;
  }
  > header b {
    font: 600 1.25em/1.2 ${token('font-display')};
    overflow-wrap: anywhere;
  }
  > div {
    display: flow-root;
    padding: 2px 14px;
  }
  /* Within reach of a thumb. */
  ${PHONE} {
    width: 100%;
    max-height: 88dvh;
    margin-bottom: 0;
    border-radius: 14px 14px 0 0;
  }
`;

interface TrayProps {
  title: string;
  onClose: () => void;
  children: ReactNode;
}

/** A sheet over the table. Focus starts on the control that is marked `data-first`, or else on Done. */
export function Tray({ title, onClose, children }: TrayProps): ReactElement {
  const body = useRef<HTMLDivElement>(null);
  useEffect(() => body.current?.querySelector<HTMLElement>('[data-first]')?.focus(), []);
  return (
    <Paper label={title} onClose={onClose}>
      <header role="none">
        <b>{title}</b>
        <Button data-variant="quiet" onClick={onClose}>
          Done
        </Button>
      </header>
      <div ref={body}>{children}</div>
    </Paper>
  );
}
