import { Button, dropSecondTap } from '@site/primitives';
import type { ReactElement } from 'react';
import { addDays, weekdayOf } from '../../core/plan/days';
import { newMeal, withMeal, withoutMeals, type Meal, type Plan } from '../../core/plan/plan';
import { Chip } from '../common/fields';
import { ServingsStepper } from '../common/ServingsStepper';
import { Sheet } from '../common/Sheet';
import { Toolbar } from '../common/styles';
import type { Changes } from '../common/useChanges';
import { DayChooser } from './DayChooser';

interface MealSheetProps {
  meal: Meal;
  from: string;
  change: Changes<Plan>['change'];
  onMove: (day: string) => void;
  onClose: () => void;
}

/** All that can be done to one meal. */
export function MealSheet({ meal, from, change, onMove, onClose }: MealSheetProps): ReactElement {
  const { title, href, day, factor, isLeftovers } = meal;
  const nextDay = addDays(day, 1);
  const edit = (part: Partial<Meal>): void => change((plan) => withMeal(plan, { ...meal, ...part }));

  function addLeftovers(): void {
    const leftovers = { ...newMeal(meal, nextDay, factor), isLeftovers: true };
    const message = `Leftovers on ${weekdayOf(nextDay)}. Cook enough for both days.`;
    change((plan) => withMeal(plan, leftovers), message);
  }

  return (
    <Sheet title={title} onClose={onClose}>
      {(close) => (
        <>
          {href && (
            <Toolbar style={{ justifyContent: 'space-between' }}>
              <ServingsStepper
                recipe={meal}
                factor={factor}
                onFactorChange={(next) => edit({ factor: next })}
              />
              <Chip>
                <input
                  type="checkbox"
                  checked={!!isLeftovers}
                  onChange={() => edit({ isLeftovers: !isLeftovers })}
                />
                <span>Leftovers: buy nothing</span>
              </Chip>
            </Toolbar>
          )}
          <DayChooser
            label="Move to"
            from={from}
            chosen={[day]}
            onChoose={(chosen) => {
              onMove(chosen);
              close();
            }}
          />
          <Toolbar
            onClick={(event) => {
              if (event.target === event.currentTarget) return;
              dropSecondTap(event);
              close();
            }}
          >
            <Button data-variant="solid">Done</Button>
            {href && <Button onClick={addLeftovers}>Leftovers on {weekdayOf(nextDay)}</Button>}
            <Button onClick={() => change((plan) => withoutMeals(plan, [meal]), `Removed ${title}.`)}>
              Remove
            </Button>
          </Toolbar>
        </>
      )}
    </Sheet>
  );
}
