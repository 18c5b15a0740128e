import { Button, dropSecondTap, Icon, smallCapitals, token, useStore } from '@site/primitives';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { addDays, dateOf, today, weekdayOf, weekFrom } from '../../core/plan/days';
import { planStore } from '../../stores/plan';
import { ICONS } from '../common/icons';
import { IconButton } from '../common/styles';

const Group = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;
  > div {
    display: flex;
    align-items: center;
    ${smallCapitals}
  }
  > div span {
    flex: 1;
  }
  > div button {
    font-size: 15px;
  }
`;

const Day = styled(Button)`
  justify-content: start;
  white-space: nowrap;
  small {
    font-weight: 400;
  }
  small:last-of-type {
    flex: 1;
    overflow: hidden;
    text-align: right;
    text-overflow: ellipsis;
  }
  &[aria-pressed='false'] small {
    color: ${token('muted')};
  }
`;

interface DayChooserProps {
  label: string;
  /** The first day shown, to begin with. */
  from: string;
  chosen: string[];
  onChoose: (day: string) => void;
}

/** Seven days, with what is planned on each. */
export function DayChooser({ label, from, chosen, onChoose }: DayChooserProps): ReactElement {
  const [first, setFirst] = useState(from);
  const { meals } = useStore(planStore);
  return (
    <Group role="group" aria-label={label}>
      <div>
        <span>{label}</span>
        <IconButton
          data-variant="quiet"
          aria-label="Earlier days"
          onClick={() => setFirst(addDays(first, -7))}
        >
          <Icon path={ICONS.left} />
        </IconButton>
        <IconButton data-variant="quiet" aria-label="Later days" onClick={() => setFirst(addDays(first, 7))}>
          <Icon path={ICONS.right} />
        </IconButton>
      </div>
      {weekFrom(first).map((day) => (
        <Day
          key={day}
          aria-pressed={chosen.includes(day)}
          onClick={(event) => {
            dropSecondTap(event);
            onChoose(day);
          }}
        >
          {weekdayOf(day)} <small>{day === today() ? 'today' : dateOf(day)}</small>{' '}
          <small>{meals.flatMap((meal) => (meal.day === day ? meal.title : [])).join(', ')}</small>
          {chosen.includes(day) && <Icon path={ICONS.check} />}
        </Day>
      ))}
    </Group>
  );
}
