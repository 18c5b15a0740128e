import { token } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { adjustStep } from '../../core/amounts/adjust';
import { adjustmentToQuery, withQuery } from '../../core/browse/scaleQuery';
import { findTimers, timerName } from '../../core/durations';
import { allIngredients, formatted } from '../../core/recipe';
import { TimerButton } from '../timers/TimerButton';
import { Blocks } from './Blocks';
import { useOpenRecipe } from './context';
import { Formatted } from './Formatted';

const Text = styled.p`
  margin: 0;
  white-space: pre-line;
`;

const Notes = styled(Blocks)`
  margin-top: 0.6em;
  color: ${token('muted')};
`;

/** A step at the chosen scale and measures, whose durations start timers. */
export function StepText({ index }: { index: number }): ReactElement {
  const { recipe, href, adjustment } = useOpenRecipe();
  const step = adjustStep(formatted(recipe, recipe.steps[index] ?? ''), adjustment, allIngredients(recipe));
  const { marks = [] } = step;
  const notes = recipe.stepExtras[index]?.notes;
  const timers = findTimers(step.text)
    .filter(
      ({ start, end }) => !marks.some((mark) => mark.kind === 'link' && mark.start < end && start < mark.end),
    )
    .map((duration) => ({ ...duration, kind: 'timer' as const }));

  return (
    <>
      <Text>
        <Formatted
          content={{ ...step, marks: [...marks, ...timers] }}
          renderTimer={({ start, seconds }, children) => (
            <TimerButton
              seconds={seconds}
              timer={{
                id: `${href} ${index}.${timers.findIndex((timer) => timer.start === start)}`,
                label: timerName(step.text.slice(0, start), index + 1),
                recipeTitle: recipe.title,
                recipeHref: withQuery(href, adjustmentToQuery(adjustment)),
              }}
            >
              {children}
            </TimerButton>
          )}
        />
      </Text>
      {notes && <Notes blocks={notes} />}
    </>
  );
}
