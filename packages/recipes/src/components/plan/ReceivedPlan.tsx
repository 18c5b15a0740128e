import { useStore } from '@site/primitives';
import type { ReactElement } from 'react';
import { mealInWords, newMealsIn, type Meal } from '../../core/plan/plan';
import { planStore } from '../../stores/plan';
import { readSharedMeals } from '../../stores/sharedLinks';
import { Received } from '../sharing/Received';

interface ReceivedPlanProps {
  hash: string;
  /** Given only the meals that are new. */
  onAccept: (meals: Meal[]) => void;
  onDone: () => void;
}

export function ReceivedPlan({ hash, onAccept, onDone }: ReceivedPlanProps): ReactElement {
  const plan = useStore(planStore);
  const describe = (meal: Meal): string =>
    mealInWords(meal) + (plan.meals.some(({ id }) => id === meal.id) ? ', in place of your copy' : '');
  return (
    <Received
      noun="plan"
      hash={hash}
      read={readSharedMeals}
      describe={(meals) => newMealsIn(meals, plan).map(describe)}
      onAccept={(meals) => onAccept(newMealsIn(meals, plan))}
      onDone={onDone}
    />
  );
}
