import { Icon } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { isUsableFactor } from '../../core/browse/scaleQuery';
import { yieldMeasure } from '../../core/amounts/yields';
import type { Recipe } from '../../core/recipe';
import { AmountInput } from './AmountInput';
import { fieldLook } from './fields';
import { ICONS } from './icons';
import { IconButton } from './styles';

const Stepper = styled.div`
  display: flex;
  align-items: center;
  gap: 6px;
  input {
    ${fieldLook}
    flex: none;
    width: 3.4em;
    padding: 0;
    font-weight: 600;
    text-align: center;
  }
  > span {
    min-width: 0;
    margin-left: 2px;
    line-height: 1.2;
  }
`;

interface ServingsStepperProps {
  recipe: Pick<Recipe, 'title' | 'serves' | 'makes'>;
  factor: number;
  onFactorChange: (factor: number) => void;
}

export function ServingsStepper({ recipe, factor, onFactorChange }: ServingsStepperProps): ReactElement {
  const { base, step, noun } = yieldMeasure(recipe);
  const steps = Number(((base * factor) / step).toFixed(3));
  const stepTo = (count: number, name: string, icon: string): ReactElement => {
    const next = (count * step) / base;
    return (
      <IconButton
        aria-label={`${name} ${noun}`}
        aria-disabled={!isUsableFactor(next)}
        onClick={() => isUsableFactor(next) && onFactorChange(next)}
      >
        <Icon path={icon} />
      </IconButton>
    );
  };
  return (
    <Stepper role="group" aria-label={`Scale ${recipe.title}`}>
      {stepTo(Math.ceil(steps) - 1, 'Fewer', ICONS.minus)}
      <AmountInput
        aria-label={`Number of ${noun}`}
        base={base}
        factor={factor}
        onFactorChange={onFactorChange}
      />
      {stepTo(Math.floor(steps) + 1, 'More', ICONS.plus)}
      <span aria-hidden>{noun}</span>
    </Stepper>
  );
}
