import { token } from '@site/primitives';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { measurableFoods } from '../../core/foods/measurableFoods';
import { AmountInput } from '../common/AmountInput';
import { Field } from '../common/fields';
import { Hint } from '../common/styles';
import { useOpenRecipe } from './context';

const Details = styled.details`
  summary {
    padding: 3px 0;
    color: ${token('accent')};
    font-weight: 600;
    cursor: pointer;
    @media (pointer: coarse) {
      padding: 8px 0;
    }
  }
  > div {
    display: grid;
    grid-template-columns: minmax(0, 5fr) minmax(0, 4fr);
    align-items: end;
    gap: 8px;
    margin-top: 6px;
  }
`;

interface ScaleByIngredientProps {
  onFactorChange: (factor: number) => void;
}

function Fields({ onFactorChange }: ScaleByIngredientProps): ReactElement {
  const { recipe, adjustment } = useOpenRecipe();
  const [chosen, setChosen] = useState(0);
  const foods = measurableFoods(recipe, adjustment.measures);
  const food = foods[chosen];
  if (!food) return <Hint>No ingredient here has an amount to scale by.</Hint>;

  return (
    <div>
      <Field>
        Ingredient
        <select value={chosen} onChange={(event) => setChosen(Number(event.target.value))}>
          {foods.map(({ name }, index) => (
            <option key={index} value={index}>
              {name}
            </option>
          ))}
        </select>
      </Field>
      <Field>
        <span>I have {food.unit && <span style={{ textTransform: 'none' }}>({food.unit})</span>}</span>
        <AmountInput base={food.amount} factor={adjustment.factor} onFactorChange={onFactorChange} />
      </Field>
    </div>
  );
}

/** Reading every ingredient is slow on a phone, so it waits until this is opened. */
export function ScaleByIngredient({ onFactorChange }: ScaleByIngredientProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <Details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Scale by what you have</summary>
      {isOpen && <Fields onFactorChange={onFactorChange} />}
    </Details>
  );
}
