import { Icon, token, useHydrated, useStore } from '@site/primitives';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { formatClock } from '../../core/durations';
import { startTimer } from '../../stores/timerActions';
import { timerStore, type Timer } from '../../stores/timers';
import { ICONS } from '../common/icons';
import { unlockSound } from './sound';

const Pill = styled.button`
  display: inline-block;
  padding: 0;
  border: 0;
  background: none;
  color: inherit;
  font: inherit;
  text-align: left;
  svg {
    display: none;
  }
  @media screen and (not (scripting: none)) {
    padding: 0 0.4em 0 0.3em;
    border-radius: 0.4em;
    background: color-mix(in srgb, ${token('accent')} 10%, ${token('paper')});
    color: ${token('accent')};
    font-weight: 600;
    line-height: 1.5;
    cursor: pointer;
    svg {
      display: inline;
      width: 1em;
      height: 1em;
      margin-right: 0.22em;
      vertical-align: -0.14em;
    }
    &:hover,
    &[data-running='true'] {
      background: ${token('accent')};
      color: ${token('on-accent')};
    }
  }
`;

interface TimerButtonProps {
  timer: Omit<Timer, 'endsAt'>;
  seconds: number;
  children: ReactNode;
}

/** A duration in a step. Until scripts run, it is only text. */
export function TimerButton({ timer, seconds, children }: TimerButtonProps): ReactElement {
  const isRunning = useStore(timerStore).some(({ id }) => id === timer.id);
  const content = (
    <>
      <Icon path={ICONS.clock} />
      {children}
    </>
  );
  if (!useHydrated()) return <Pill as="span">{content}</Pill>;
  return (
    <Pill
      type="button"
      title={isRunning ? 'This timer is running' : `Start a timer for ${formatClock(seconds)}`}
      data-running={isRunning}
      onClick={() => {
        unlockSound();
        startTimer(timer, seconds);
      }}
    >
      {content}
    </Pill>
  );
}
