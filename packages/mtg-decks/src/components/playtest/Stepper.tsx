import { Button } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';

const Line = styled.div`
  display: flex;
  align-items: center;
  gap: 4px;
  span {
    flex: 1;
  }
  output {
    min-width: 1.7em;
    font-weight: 600;
    text-align: center;
  }
  button {
    width: 40px;
    padding: 0;
  }
`;

interface StepperProps {
  name: string;
  count: number;
  /** The sizes of step, smallest first. @default [1] */
  steps?: number[];
  onStep: (by: number) => void;
}

export function Stepper({ name, count, steps = [1], onStep }: StepperProps): ReactElement {
  const button = (by: number): ReactElement => (
    <Button
      key={by}
      aria-label={`${name}: ${by < 0 ? 'remove' : 'add'} ${Math.abs(by)}`}
      onClick={() => onStep(by)}
    >
      {by < 0 ? '−' : '+'}
      {Math.abs(by) > 1 && Math.abs(by)}
    </Button>
  );
  return (
    <Line>
      <span>{name}</span>
      {steps.map((step) => button(-step)).reverse()}
      <output aria-label={name}>{count}</output>
      {steps.map(button)}
    </Line>
  );
}
