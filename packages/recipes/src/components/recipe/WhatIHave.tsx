import { useState, type ReactElement } from 'react';
import { measurableFoods } from '../../core/foods/measurableFoods';
import { AmountInput } from '../common/AmountInput';
import { Field } from '../common/fields';
import { Hint } from '../common/styles';
import { useOpenRecipe } from './context';

export interface WhatIHaveProps {
  onFactorChange: (factor: number) => void;
}

/** Chooses an ingredient, and scales the recipe to the amount of it that the cook has. */
export function WhatIHave({ onFactorChange }: WhatIHaveProps): ReactElement {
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
