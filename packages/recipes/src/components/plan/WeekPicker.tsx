import { Button, Icon, token } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { addDays, dateOf, isDay } from '../../core/plan/days';
import { ICONS } from '../common/icons';
import { IconButton } from '../common/styles';

const Row = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 6px;
  @media print {
    button {
      display: none;
    }
  }
`;

/** The browser's own date field lies unseen over the words, so that a press on them opens its calendar. */
const Range = styled.div`
  position: relative;
  min-width: 8.2em;
  padding: 8px 0;
  border-radius: 8px;
  font: 600 1.15rem/1.3 ${token('font-display')};
  text-align: center;
  white-space: nowrap;
  input {
    position: absolute;
    inset: 0;
    box-sizing: border-box;
    width: 100%;
    height: 100%;
    font-size: 16px;
    opacity: 0;
    cursor: pointer;
  }
  &:focus-within {
    outline: 2px solid ${token('accent')};
  }
  @media print {
    text-align: left;
  }
`;

interface WeekPickerProps {
  from: string;
  today: string;
  onChange: (from: string) => void;
}

export function WeekPicker({ from, today, onChange }: WeekPickerProps): ReactElement {
  const last = addDays(from, 6);
  return (
    <Row>
      <IconButton aria-label="Previous week" onClick={() => onChange(addDays(from, -7))}>
        <Icon path={ICONS.left} />
      </IconButton>
      <Range>
        <span aria-live="polite">
          {dateOf(from)} – {dateOf(last)}
          {![from, last].some((day) => day.startsWith(today.slice(0, 4))) && ` ${last.slice(0, 4)}`}
        </span>
        <input
          type="date"
          aria-label="First day of the week"
          value={from}
          onClick={({ currentTarget }) => currentTarget.showPicker?.()}
          onChange={({ target }) => isDay(target.value) && onChange(target.value)}
        />
      </Range>
      <IconButton aria-label="Next week" onClick={() => onChange(addDays(from, 7))}>
        <Icon path={ICONS.right} />
      </IconButton>
      <Button data-variant="quiet" aria-disabled={from === today} onClick={() => onChange(today)}>
        Today
      </Button>
    </Row>
  );
}
