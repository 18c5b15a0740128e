import { Button, token, VisuallyHidden } from '@site/primitives';
import { useRef, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Measures } from '../../core/amounts/convert';
import { formatFraction } from '../../core/amounts/numbers';
import { describeYield } from '../../core/amounts/yields';
import { useProgress } from '../../stores/progress';
import { MeasuresSwitch } from '../common/MeasuresSwitch';
import { ServingsStepper } from '../common/ServingsStepper';
import { Hint, screenOnly } from '../common/styles';
import { useOpenRecipe } from './context';
import { ScaleByIngredient } from './ScaleByIngredient';

const Panel = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 10px;
  margin-bottom: 10px;
  padding: 12px 12px 8px;
  border-radius: 8px;
  background: ${token('tint')};
  font-size: 14px;
  ${screenOnly}
`;

const Scaled = styled.div`
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 8px;
  padding: 8px 0 4px;
  border-top: 1px solid ${token('line')};
  p {
    line-height: 1.3;
  }
  button {
    flex: none;
  }
`;

interface ScaleControlsProps {
  onFactorChange: (factor: number) => void;
  onMeasuresChange: (measures: Measures) => void;
}

export function ScaleControls({ onFactorChange, onMeasuresChange }: ScaleControlsProps): ReactElement {
  const { recipe, href, adjustment } = useOpenRecipe();
  const { factor } = adjustment;
  const panel = useRef<HTMLDivElement>(null);
  const [{ ticked, tickedAt = factor }] = useProgress(href);

  /** The button that asks for this goes, so the focus moves to the stepper. */
  function returnTo(earlier: number): void {
    panel.current?.querySelector('button')?.focus();
    onFactorChange(earlier);
  }

  return (
    <Panel ref={panel} data-needs-script>
      <ServingsStepper recipe={recipe} factor={factor} onFactorChange={onFactorChange} />
      <MeasuresSwitch value={adjustment.measures} onChange={onMeasuresChange} />
      <ScaleByIngredient onFactorChange={onFactorChange} />
      {factor !== 1 && (
        <Scaled>
          <Hint>Scaled ×{formatFraction(factor)}. Times and tin sizes stay as written.</Hint>
          <Button onClick={() => returnTo(1)}>Reset</Button>
        </Scaled>
      )}
      {ticked.length > 0 && Math.abs(tickedAt / factor - 1) > 0.001 && (
        <Scaled>
          <Hint>Your ticks were made at ×{formatFraction(tickedAt)}.</Hint>
          <Button onClick={() => returnTo(tickedAt)}>Use ×{formatFraction(tickedAt)}</Button>
        </Scaled>
      )}
      <VisuallyHidden role="status">
        {factor !== 1 &&
          `Now ${describeYield(recipe, adjustment).join(', ').toLowerCase() || `×${formatFraction(factor)}`}`}
      </VisuallyHidden>
    </Panel>
  );
}
