import { Button, dropSecondTap, Icon, token, useStore, VisuallyHidden } from '@site/primitives';
import { useRef, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { formatClock } from '../../core/durations';
import { removeTimer } from '../../stores/timerActions';
import { timerStore } from '../../stores/timers';
import { ICONS } from '../common/icons';
import { IconButton, PlainList } from '../common/styles';
import { notificationPermission } from './notify';
import { TimerRow } from './TimerRow';
import { useAlarm } from './useAlarm';

const Tray = styled.section`
  overflow: hidden;
  border: 1px solid ${token('line')};
  border-radius: ${token('radius')};
  outline: none;
  background: ${token('paper')};
  color: ${token('ink')};
  font: 14px/1.3 ${token('font-body')};
  ul {
    max-height: 32vh;
    overflow-y: auto;
  }
`;

const Alert = styled.p`
  margin: 0;
  padding: 12px 12px 4px;
  background: ${token('accent')};
  color: ${token('on-accent')};
  font: 600 1.3rem/1.1 ${token('font-display')};
`;

const Footer = styled.div`
  display: flex;
  align-items: center;
  gap: 4px;
  padding: 2px 10px 2px 12px;
  background: ${token('tint')};
  p {
    flex: 1;
    margin: 4px 0;
    color: ${token('muted')};
    font-size: 13px;
  }
  b {
    color: ${token('ink')};
    font-size: 1.15rem;
    font-variant-numeric: tabular-nums lining-nums;
    font-weight: 600;
  }
  button {
    flex: none;
    padding-inline: 0.5em;
  }
`;

const Clocks = styled.p`
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 0 14px;
`;

const ALLOW_SOUND = 'Tap or press a key to allow sound.';
const NOTES = {
  default: '',
  granted: ' Notifications are on.',
  denied: ' Notifications are blocked.',
  unavailable: '',
};

interface TimerTrayProps {
  /** Without it, recipes are named and not linked. */
  linksRecipes?: boolean;
  /** Holds until the cook folds or opens the tray. */
  startsFolded?: boolean;
}

/** The running timers. Mount it only while there are some, and only once: it sounds their alarm. */
export function TimerTray({ linksRecipes = false, startsFolded = false }: TimerTrayProps): ReactElement {
  const timers = useStore(timerStore);
  const { secondsLeft, isSilenced } = useAlarm(timers);
  const [isFolded = startsFolded, setFolded] = useState<boolean>();
  const [permission, setPermission] = useState(notificationPermission);
  const tray = useRef<HTMLElement>(null);

  const rows = timers.map((timer, index) => ({ timer, seconds: secondsLeft[index] ?? 0 }));
  const ended = rows.filter(({ seconds }) => seconds === 0);
  const going = rows.filter(({ seconds }) => seconds > 0);
  const isOpen = !isFolded || going.length === 0;
  const listed = isOpen ? [...ended, ...going] : ended;

  return (
    <Tray ref={tray} aria-label="Timers" tabIndex={-1}>
      {ended.length > 0 && (
        <Alert role="alert" key={ended.length}>
          Time is up
          <VisuallyHidden>
            : {ended.map(({ timer }) => `${timer.recipeTitle}, ${timer.label}`).join('; ')}
          </VisuallyHidden>
        </Alert>
      )}
      {listed.length > 0 && (
        <PlainList>
          {listed.map(({ timer, seconds }) => (
            <TimerRow
              key={timer.id}
              timer={timer}
              seconds={seconds}
              linksRecipe={linksRecipes}
              onRemove={(event) => {
                dropSecondTap(event);
                tray.current?.focus();
                removeTimer(timer.id);
              }}
            />
          ))}
        </PlainList>
      )}
      <Footer>
        {isOpen ? (
          <p>{isSilenced ? ALLOW_SOUND : `A locked phone may stay silent.${NOTES[permission]}`}</p>
        ) : (
          <Clocks>
            {going.map(({ timer: { id, label, pausedAt }, seconds }) => (
              <span key={id}>
                <b role="timer" aria-label={label}>
                  {formatClock(seconds)}
                </b>{' '}
                {pausedAt === undefined ? label.split(',')[0] : 'Paused'}
              </span>
            ))}
            {isSilenced && <span>{ALLOW_SOUND}</span>}
          </Clocks>
        )}
        {isOpen && permission === 'default' && (
          <Button
            data-variant="quiet"
            onClick={() => void Notification.requestPermission().then(setPermission)}
          >
            Notify me
          </Button>
        )}
        {going.length > 0 && (
          <IconButton
            data-variant="quiet"
            aria-label="Show timers"
            aria-expanded={isOpen}
            onClick={() => setFolded(!isFolded)}
          >
            <Icon path={isOpen ? ICONS.down : ICONS.up} />
          </IconButton>
        )}
      </Footer>
    </Tray>
  );
}
