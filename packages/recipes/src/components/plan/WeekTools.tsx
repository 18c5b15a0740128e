import { Button, dropSecondTap, useStore } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { planAsCalendar } from '../../core/plan/calendar';
import { withoutMeals, type Meal, type Plan } from '../../core/plan/plan';
import { planStore } from '../../stores/plan';
import { fieldLook } from '../common/fields';
import { Toolbar } from '../common/styles';
import type { Changes } from '../common/useChanges';

const Row = styled(Toolbar)`
  margin-top: 16px;
  font-size: 15px;
  label {
    display: flex;
    align-items: center;
    gap: 8px;
    margin-left: auto;
    font-size: 14px;
  }
  select {
    ${fieldLook}
    width: auto;
  }
`;

const MOST_PEOPLE = 12;
/** A browser may read the file some time after the press. */
const KEEP_FILE_MS = 60_000;

function downloadCalendar(meals: Meal[], from: string): void {
  const text = planAsCalendar(meals, location.href, new Date());
  const href = URL.createObjectURL(new Blob([text], { type: 'text/calendar;charset=utf-8' }));
  Object.assign(document.createElement('a'), { href, download: `meal-plan-${from}.ics` }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
}

interface WeekToolsProps {
  from: string;
  meals: Meal[];
  change: Changes<Plan>['change'];
  onShare: () => void;
}

export function WeekTools({ from, meals, change, onShare }: WeekToolsProps): ReactElement {
  const { people } = useStore(planStore);
  return (
    <Row>
      {meals.length > 0 && (
        <>
          <Button
            aria-haspopup="dialog"
            onClick={(event) => {
              dropSecondTap(event);
              onShare();
            }}
          >
            Share
          </Button>
          <Button onClick={() => downloadCalendar(meals, from)}>Calendar (.ics)</Button>
          <Button onClick={() => print()}>Print</Button>
          <Button
            onClick={(event) => {
              dropSecondTap(event);
              change((plan) => withoutMeals(plan, meals), 'The week was cleared.');
            }}
          >
            Clear week
          </Button>
        </>
      )}
      <label>
        New meals serve
        <select
          value={people ?? ''}
          onChange={({ target: { value } }) =>
            change((plan) => ({ ...plan, people: Number(value) || undefined }))
          }
        >
          <option value="">as written</option>
          {Array.from({ length: MOST_PEOPLE }, (_, at) => (
            <option key={at}>{at + 1}</option>
          ))}
        </select>
      </label>
    </Row>
  );
}
