import { Button, dropSecondTap, Icon, paperLook, token, VisuallyHidden } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { dateOf, nameOfDay, weekdayOf } from '../../core/plan/days';
import type { Meal } from '../../core/plan/plan';
import { ICONS } from '../common/icons';
import { PlainList } from '../common/styles';
import { DAYS_ACROSS } from './layout';

const Days = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 8px;
  ${DAYS_ACROSS} {
    grid-template-columns: repeat(7, minmax(0, 1fr));
  }
  @media print {
    gap: 0;
    border-bottom: 1px solid ${token('muted')};
  }
`;

const Day = styled.section`
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  padding: 2px 4px 2px 12px;
  ${paperLook}
  h2 {
    margin: 0;
    color: ${token('accent')};
    font: 600 1.05rem/1.25 ${token('font-display')};
  }
  h2 small {
    color: ${token('muted')};
    font: 400 14px/1.25 ${token('font-body')};
  }
  ul {
    display: grid;
    grid-area: 2 / 1 / 3 / -1;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    padding-bottom: 10px;
  }
  > button {
    font-size: 14px;
  }
  @media screen {
    &[aria-current] {
      box-shadow:
        inset 0 3px ${token('accent')},
        ${token('shadow')};
    }
  }
  &[data-is-target] {
    outline: 3px dashed ${token('accent')};
    outline-offset: -1px;
  }
  ${DAYS_ACROSS} {
    display: flex;
    flex-direction: column;
    align-items: stretch;
    gap: 10px;
    min-height: 340px;
    padding: 12px 10px 10px;
    h2 small {
      display: block;
    }
    ul {
      gap: 16px;
      padding: 0;
    }
    > button {
      margin-top: auto;
    }
    > h2 + button {
      flex: 1;
    }
    &&& > button {
      border: 1px dashed ${token('line')};
    }
  }
  @media print {
    grid-template-columns: 32mm minmax(0, 1fr);
    align-items: start;
    box-sizing: border-box;
    min-height: 24mm;
    padding: 3mm 0;
    border-top: 1px solid ${token('muted')};
    border-radius: 0;
    background: none;
    box-shadow: none;
    break-inside: avoid;
    h2 small {
      display: block;
    }
    > button {
      display: none;
    }
    ul {
      grid-area: 1 / 2;
      gap: 1.5mm;
      padding: 0;
    }
  }
`;

interface WeekProps {
  days: string[];
  today: string;
  meals: Meal[];
  renderMeal: (meal: Meal) => ReactElement;
  onAdd: (day: string) => void;
}

export function Week({ days, today, meals, renderMeal, onAdd }: WeekProps): ReactElement {
  return (
    <Days>
      {days.map((day) => {
        const own = meals.filter((meal) => meal.day === day);
        return (
          <Day
            key={day}
            data-day={day}
            aria-label={nameOfDay(day)}
            aria-current={day === today ? 'date' : undefined}
          >
            <h2>
              {weekdayOf(day)} <small>{dateOf(day)}</small>
            </h2>
            {own.length > 0 && <PlainList>{own.map(renderMeal)}</PlainList>}
            <Button
              data-variant="quiet"
              aria-haspopup="dialog"
              onClick={(event) => {
                dropSecondTap(event);
                onAdd(day);
              }}
            >
              <Icon path={ICONS.plus} />
              Add<VisuallyHidden> to {weekdayOf(day)}</VisuallyHidden>
            </Button>
          </Day>
        );
      })}
    </Days>
  );
}
