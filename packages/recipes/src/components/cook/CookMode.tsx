import { Button, Dialog, dropSecondTap, Icon, token, useStore } from '@site/primitives';
import { useState, type MouseEvent, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { useProgress } from '../../stores/progress';
import { timerStore } from '../../stores/timers';
import { ICONS } from '../common/icons';
import { screenOnly, SHALLOW, Toolbar } from '../common/styles';
import { useOpenRecipe } from '../recipe/context';
import { TimerTray } from '../timers/TimerTray';
import { CookStep } from './CookStep';
import { KeepAwake } from './KeepAwake';
import { useStepGestures } from './useStepGestures';

/** Printing gives the whole recipe, which lies beneath. */
const OnScreen = styled.div`
  display: contents;
  ${screenOnly}
`;
const UNLOCKED_IN_PRINT = '@media print{body{position:static!important;overflow:visible!important}}';

const Frame = styled.div`
  display: flex;
  flex-direction: column;
  gap: 12px;
  max-width: 1150px;
  height: 100%;
  margin: 0 auto;
  > section {
    flex: none;
  }
  /* The step has the whole height, with the controls beside it. */
  ${SHALLOW} {
    display: grid;
    grid-template: auto auto 1fr auto / minmax(0, 1fr) 300px;
    gap: 8px 20px;
    > * {
      grid-column: 2;
      align-self: end;
    }
    > :last-child {
      grid-row: 4;
    }
  }
`;

const Position = styled(Toolbar)`
  justify-content: space-between;
  font-size: 14px;
  h3 {
    margin: 0;
    color: ${token('accent')};
    font: 600 1.2rem/1.2 ${token('font-display')};
  }
`;

const Track = styled.div`
  display: flex;
  flex: none;
  gap: min(4px, 0.6%);
  span {
    flex: 1;
    height: 5px;
    border-radius: 3px;
    background: ${token('line')};
  }
  [data-reached='true'] {
    background: ${token('accent')};
  }
`;

const Buttons = styled.div`
  display: grid;
  grid-template-columns: 2fr 3fr;
  gap: 12px;
  && button {
    min-height: clamp(44px, 8vh, 60px);
    font-size: 1.15rem;
  }
`;

/** It clears the ticks, so it never takes the place of Next, where one press too many would find it. */
const Finish = styled(Button)`
  grid-column: 1 / -1;
`;

/** Here several timers would leave no room for the step's amounts. */
const CRAMPED = '(max-width: 719px), (max-height: 700px)';

/** One large step at a time, over the whole screen. It opens where the cook left off. */
export function CookMode({ onClose }: { onClose: () => void }): ReactElement {
  const { recipe, href } = useOpenRecipe();
  const [progress, setProgress] = useProgress(href);
  const timerCount = useStore(timerStore).length;
  // Closing may take a moment, in which the first step should not flash by.
  const [isFinished, setFinished] = useState(false);

  const last = recipe.steps.length - 1;
  const within = (step: number): number => Math.min(Math.max(step, 0), last);
  const index = isFinished ? last : within(progress.step);
  const move = (steps: number): void => setProgress({ step: within(index + steps) });
  const gestures = useStepGestures(move);

  function finish(event: MouseEvent): void {
    dropSecondTap(event);
    setFinished(true);
    setProgress({ step: 0, ticked: [] });
    onClose();
  }

  return (
    <OnScreen>
      <style>{UNLOCKED_IN_PRINT}</style>
      <Dialog title={recipe.title} maxWidth="none" onClose={onClose} data-cook-mode>
        <Frame>
          <Position>
            <h3 aria-live="polite" aria-atomic>{`Step ${index + 1} of ${last + 1}`}</h3>
            <KeepAwake />
          </Position>
          <Track aria-hidden>
            {recipe.steps.map((_, step) => (
              <span key={step} data-reached={step <= index} />
            ))}
          </Track>
          <CookStep index={index} gestures={gestures} />
          {timerCount > 0 && <TimerTray startsFolded={timerCount > 1 && matchMedia(CRAMPED).matches} />}
          <Buttons>
            {index === last && (
              <Finish data-variant="solid" onClick={finish}>
                Finish
                <Icon path={ICONS.check} />
              </Finish>
            )}
            <Button aria-disabled={index === 0} onClick={() => move(-1)}>
              <Icon path={ICONS.left} />
              Previous
            </Button>
            <Button
              data-variant={index === last ? undefined : 'solid'}
              aria-disabled={index === last}
              onClick={() => move(1)}
            >
              Next
              <Icon path={ICONS.right} />
            </Button>
          </Buttons>
        </Frame>
      </Dialog>
    </OnScreen>
  );
}
