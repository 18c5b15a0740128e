import { token } from '@site/primitives';
import { useEffect, useMemo, useRef, type DOMAttributes, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { findStepNeeds } from '../../core/foods/stepNeeds';
import { SHALLOW } from '../common/styles';
import { useOpenRecipe } from '../recipe/context';
import { IngredientList } from '../recipe/IngredientList';
import { StepText } from '../recipe/StepText';
import { StepNeeds } from './StepNeeds';

const Scroller = styled.div`
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  align-items: start;
  gap: 18px 48px;
  min-height: 5em;
  padding: 4px;
  margin: -4px;
  overflow-y: auto;
  overscroll-behavior: contain;
  touch-action: pan-y pinch-zoom;
  -webkit-user-select: none;
  user-select: none;
  @media (min-width: 720px) and (min-height: 501px) {
    grid-template-columns: minmax(0, 5fr) minmax(0, 3fr);
    padding-top: 4vh;
  }
  ${SHALLOW} {
    && {
      grid-area: 1 / 1 / -1;
      align-self: stretch;
    }
  }
`;

const Instruction = styled.div`
  font-size: clamp(1.35rem, 0.9rem + min(1.7vw, 2.6vh), 2.3rem);
  line-height: 1.5;
  ${SHALLOW} {
    font-size: 1.15rem;
  }
`;

const Part = styled.p`
  margin: 0 0 0.2em;
  color: ${token('accent')};
  font: 600 0.85em/1.2 ${token('font-display')};
`;

const Amounts = styled.div`
  font-size: clamp(1.1rem, 1rem + 0.4vw, 1.3rem);
  details {
    font-size: 1rem;
  }
  summary {
    padding: 10px 0;
    color: ${token('accent')};
    font-weight: 600;
    cursor: pointer;
  }
`;

export function CookStep({
  index,
  gestures,
}: {
  index: number;
  gestures: DOMAttributes<HTMLElement>;
}): ReactElement {
  const { recipe } = useOpenRecipe();
  const needs = useMemo(() => findStepNeeds(recipe), [recipe]);
  const scroller = useRef<HTMLDivElement>(null);
  const part = recipe.steps
    .slice(0, index + 1)
    .map((_, step) => recipe.stepExtras[step]?.heading)
    .findLast(Boolean);

  useEffect(() => void scroller.current?.scrollTo(0, 0), [index]);

  return (
    <Scroller ref={scroller} {...gestures}>
      <Instruction aria-live="polite" aria-atomic>
        {part && <Part>{part}</Part>}
        <StepText index={index} />
      </Instruction>
      <Amounts>
        <StepNeeds needs={needs[index] ?? []} />
        {recipe.groups.length > 0 && (
          <details>
            <summary>All ingredients</summary>
            <IngredientList />
          </details>
        )}
      </Amounts>
    </Scroller>
  );
}
