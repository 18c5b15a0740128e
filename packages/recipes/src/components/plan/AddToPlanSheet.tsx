import { Button, buttonLook, dropSecondTap, Link, useStore } from '@site/primitives';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { addDays, nameOfDay, today } from '../../core/plan/days';
import { factorFor, newMeal, withMeal, withoutMeals, type Dish, type Plan } from '../../core/plan/plan';
import { planStore } from '../../stores/plan';
import { ServingsStepper } from '../common/ServingsStepper';
import { Sheet } from '../common/Sheet';
import { Hint, Toolbar } from '../common/styles';
import { DayChooser } from './DayChooser';

const PlanLink = styled(Link)`
  ${buttonLook}
`;

export interface AddToPlanSheetProps {
  dish: Dish;
  /** The scale that the recipe is being read at. At 1, the plan's usual number of people holds. */
  scale: number;
  mealPlanHref: string;
  onClose: () => void;
}

/** Puts a recipe on days, or takes it off them. */
export function AddToPlanSheet({ dish, scale, mealPlanHref, onClose }: AddToPlanSheetProps): ReactElement {
  const plan = useStore(planStore);
  const [factor, setFactor] = useState(scale === 1 ? factorFor(dish, plan.people) : scale);
  const [addedIds, setAddedIds] = useState<string[]>([]);
  const [message, setMessage] = useState('');
  const own = plan.meals.filter(({ href, isLeftovers }) => href === dish.href && !isLeftovers);
  const added = own.filter(({ id }) => addedIds.includes(id));
  const lastDay = added.at(-1)?.day;
  const isThisWeek = !lastDay || (lastDay >= today() && lastDay < addDays(today(), 7));

  function save(next: Plan, news: string): void {
    const isSaved = planStore.set(next);
    setMessage(
      isSaved ? news : `${news} This browser will not store the plan, so it lasts only until you reload.`,
    );
  }

  function toggle(day: string): void {
    const there = own.filter((meal) => meal.day === day);
    if (there.length > 0) return save(withoutMeals(plan, there), `Taken off ${nameOfDay(day)}.`);
    const meal = newMeal(dish, day, factor);
    setAddedIds([...addedIds, meal.id]);
    save(withMeal(plan, meal), `Planned for ${nameOfDay(day)}.`);
  }

  function scaleTo(next: number): void {
    setFactor(next);
    if (added.length > 0)
      save(added.map((meal) => ({ ...meal, factor: next })).reduce(withMeal, plan), message);
  }

  return (
    <Sheet title={`Plan ${dish.title}`} onClose={onClose}>
      {(close) => (
        <>
          <ServingsStepper recipe={dish} factor={factor} onFactorChange={scaleTo} />
          <DayChooser
            label="Cook it on"
            from={today()}
            chosen={own.map(({ day }) => day)}
            onChoose={toggle}
          />
          <Toolbar onClick={dropSecondTap}>
            <Button data-variant="solid" onClick={close}>
              Done
            </Button>
            <PlanLink href={isThisWeek ? mealPlanHref : `${mealPlanHref}?from=${lastDay}`}>
              See the plan
            </PlanLink>
          </Toolbar>
          <Hint role="status">{message}</Hint>
        </>
      )}
    </Sheet>
  );
}
