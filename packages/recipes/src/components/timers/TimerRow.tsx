import { Button, Icon, Link, token } from '@site/primitives';
import type { MouseEvent, ReactElement } from 'react';
import { styled } from 'styled-components';
import { formatClock } from '../../core/durations';
import { addMinute, togglePause } from '../../stores/timerActions';
import type { Timer } from '../../stores/timers';
import { ICONS } from '../common/icons';
import { IconButton } from '../common/styles';

const Row = styled.li`
  display: flex;
  align-items: center;
  gap: 5px;
  padding: 6px 10px 6px 12px;
  border-bottom: 1px solid ${token('line')};
  &[data-ended='true'] {
    background: ${token('accent')};
    color: ${token('on-accent')};
    button:focus-visible,
    a:focus-visible {
      outline-color: ${token('on-accent')};
    }
  }
`;

const Clock = styled.span`
  min-width: 2.6em;
  font: 600 1.45rem/1 ${token('font-body')};
  font-variant-numeric: tabular-nums lining-nums;
  &[data-paused='true'] {
    color: ${token('muted')};
  }
`;

const Name = styled.span`
  flex: 1;
  min-width: 0;
  line-height: 1.25;
  > * {
    display: block;
    overflow: hidden;
    color: inherit;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  a {
    line-height: 24px;
  }
  b {
    font-weight: 600;
  }
`;

interface TimerRowProps {
  timer: Timer;
  seconds: number;
  linksRecipe: boolean;
  onRemove: (event: MouseEvent) => void;
}

export function TimerRow({ timer, seconds, linksRecipe, onRemove }: TimerRowProps): ReactElement {
  const { id, label, recipeTitle, recipeHref, pausedAt } = timer;
  const isPaused = pausedAt !== undefined;
  const hasEnded = seconds === 0;
  return (
    <Row data-ended={hasEnded}>
      <Clock role="timer" aria-label={label} data-paused={isPaused}>
        {formatClock(seconds)}
      </Clock>
      <Name>
        <b>{label}</b>
        {linksRecipe ? <Link href={recipeHref}>{recipeTitle}</Link> : <span>{recipeTitle}</span>}
      </Name>
      <IconButton aria-label={`+1 minute: ${label}`} title="Add a minute" onClick={() => addMinute(id)}>
        +1
      </IconButton>
      {hasEnded ? (
        <Button aria-label={`Stop: ${label}`} onClick={onRemove}>
          Stop
        </Button>
      ) : (
        <>
          <IconButton
            aria-label={`${isPaused ? 'Resume' : 'Pause'}: ${label}`}
            onClick={() => togglePause(id)}
          >
            <Icon path={isPaused ? ICONS.play : ICONS.pause} />
          </IconButton>
          <IconButton aria-label={`Cancel: ${label}`} onClick={onRemove}>
            <Icon path={ICONS.close} />
          </IconButton>
        </>
      )}
    </Row>
  );
}
