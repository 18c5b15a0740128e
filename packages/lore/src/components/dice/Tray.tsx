import { Button, dropSecondTap, Icon, openDialogs, PHONE, token } from '@site/primitives';
import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { DieKind, Face, Told } from '../../core/dice/types';
import { DieFace } from './DieFace';
import { LoggedRolls } from './LoggedRolls';
import { useRoomForTray } from './useRoomForTray';

const CLOSE_ICON = 'm6 6 12 12M18 6 6 18';
/** More dice than this are drawn small. */
const HANDFUL = 10;

const Panel = styled.section`
  position: fixed;
  inset: auto 20px 20px auto;
  z-index: 900;
  display: flex;
  box-sizing: border-box;
  flex-direction: column;
  gap: 8px;
  width: 370px;
  max-height: calc(100dvh - var(--site-sticky-top, 0px) - 28px);
  padding: 10px 14px 14px;
  border-top: 3px solid ${token('accent')};
  border-radius: 14px;
  background: ${token('paper')};
  box-shadow: ${token('shadow-deep')};
  color: ${token('ink')};
  font: 15px/1.35 ${token('font-body')};
  font-variant-numeric: lining-nums tabular-nums;
  overflow-wrap: break-word;
  button {
    touch-action: manipulation;
  }
  ${PHONE} {
    inset: auto 0 0;
    width: auto;
    max-height: 75dvh;
    padding-bottom: max(12px, env(safe-area-inset-bottom));
    border-radius: 16px 16px 0 0;
    box-shadow: 0 -4px 24px rgb(0 0 0 / 0.22);
  }
  @media print {
    &,
    & + div {
      display: none;
    }
  }
`;

const Result = styled.div`
  display: grid;
  flex: 0 1 auto;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  gap: 4px 12px;
  max-height: 15em;
  overflow: hidden auto;
  overscroll-behavior: contain;
  p {
    grid-column: 1 / -1;
    margin: 0;
  }
  p:first-child {
    color: ${token('muted')};
    font-weight: 600;
  }
`;

const Dice = styled.div`
  --die-size: 42px;
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 2px;
  font-size: 20px;
  &[data-many='true'] {
    --die-size: 30px;
  }
  span {
    margin-left: 6px;
    white-space: nowrap;
  }
`;

const Score = styled.strong`
  /* Beside the first row of dice, however many rows there are. */
  align-self: start;
  margin-top: -4px;
  font: 600 44px/1.2 ${token('font-display')};
  white-space: nowrap;
  &[data-long='true'] {
    margin-top: 4px;
    font-size: 28px;
  }
`;

const Actions = styled.div`
  display: flex;
  gap: 8px;
  button {
    min-width: 44px;
    padding-inline: min(0.95em, 2.5vw);
  }
  [data-variant='solid'] {
    flex: 1;
    white-space: nowrap;
  }
`;

export interface TrayProps {
  told: Told;
  faces: Face[];
  /** What follows the dice, such as "+ 3". */
  extras: string[];
  kinds?: DieKind[];
  /** Differs for each throw. */
  serial: number;
  /** What was pressed, in the text. */
  button: HTMLElement;
  /** `run` is missing while there is nothing to roll again. */
  reroll?: { name: string; run?: () => void };
  onAgain: () => void;
  onClose: () => void;
  /** The controls of a game's own roll. */
  children?: ReactNode;
}

/** The latest roll, at the foot of the screen. It is not modal, so that reading and rolling can go on. */
export function Tray(props: TrayProps): ReactElement {
  const { told, faces, extras, kinds, serial, button, reroll, onAgain, onClose, children } = props;
  const panel = useRef<HTMLElement>(null);
  const result = useRef<HTMLDivElement>(null);
  const spacer = useRoomForTray(panel, button, serial);
  const [showsLog, showLog] = useState(false);

  // The tray follows the whole text, which is a long way to tab for the controls of a game's own roll.
  const hasControls = Boolean(children);
  useEffect(() => {
    if (hasControls && button.matches(':focus-visible')) result.current?.focus();
  }, [hasControls, button, serial]);

  function close(): void {
    if (panel.current?.contains(document.activeElement)) button.focus({ preventScroll: true });
    onClose();
  }

  useEffect(() => {
    function closeOnEscape(event: KeyboardEvent): void {
      const isUncovered = openDialogs().at(-1)?.contains(panel.current) ?? true;
      if (event.key !== 'Escape' || !isUncovered) return;
      event.preventDefault();
      close();
    }
    // Before a dialog that holds the text hears it.
    addEventListener('keydown', closeOnEscape, true);
    return () => removeEventListener('keydown', closeOnEscape, true);
  });

  return (
    <>
      <Panel ref={panel} aria-label="Dice">
        {showsLog && <LoggedRolls />}
        <Result ref={result} role="group" aria-label="This roll" tabIndex={0}>
          <p>{told.title}</p>
          <Dice key={serial} role="img" aria-label={told.working} data-many={faces.length > HANDFUL}>
            {faces.map((face, index) => (
              <DieFace
                key={index}
                face={face}
                colour={kinds?.find(({ name }) => name === face.kind)?.colour}
              />
            ))}
            {extras.length > 0 && <span>{extras.join(' ')}</span>}
          </Dice>
          <Score data-long={told.score.length > 4}>{told.score}</Score>
          {told.notes.map((note, index) => (
            <p key={index}>{note}</p>
          ))}
        </Result>
        {children}
        <Actions>
          <Button
            aria-label="Close the dice"
            onClick={close}
            onClickCapture={dropSecondTap}
            style={{ padding: 0, width: 44, flex: 'none' }}
          >
            <Icon path={CLOSE_ICON} />
          </Button>
          <Button aria-pressed={showsLog} onClick={() => showLog(!showsLog)}>
            Log
          </Button>
          {reroll && (
            <Button aria-disabled={!reroll.run} onClick={reroll.run}>
              {reroll.name}
            </Button>
          )}
          <Button data-variant="solid" onClick={onAgain}>
            Roll again
          </Button>
        </Actions>
      </Panel>
      <div ref={spacer} />
    </>
  );
}
