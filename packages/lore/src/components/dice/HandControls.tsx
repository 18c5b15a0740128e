import { Button, smallCapitals, token } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Hand } from '../../core/dice/ownRoll';
import { withMinus } from '../../core/dice/rollFormula';
import type { OwnRoll } from '../../core/dice/types';

const LARGEST_BONUS = 20;

const Row = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
  & > * {
    flex: 1;
  }
  &:empty {
    display: none;
  }
`;

const Counter = styled.div`
  display: flex;
  align-items: center;
  justify-content: space-between;
  border-radius: 8px;
  background: ${token('tint')};
  button {
    width: 44px;
    padding: 0;
    font-size: 1.2em;
  }
  span {
    ${smallCapitals}
    padding: 0 4px;
    white-space: nowrap;
  }
  b {
    font-size: 1.1rem;
  }
`;

interface StepperProps {
  name: string;
  value: number;
  range: [least: number, most: number];
  colour?: string;
  onChange: (value: number) => void;
}

function Stepper({ name, value, range: [least, most], colour, onChange }: StepperProps): ReactElement {
  const step = (label: string, sign: string, next: number): ReactElement => {
    const isOutside = next < least || next > most;
    return (
      <Button
        aria-label={`${name}: ${label}`}
        aria-disabled={isOutside}
        onClick={() => isOutside || onChange(next)}
      >
        {sign}
      </Button>
    );
  };
  return (
    <Counter>
      {step('one less', '−', value - 1)}
      <span aria-live="polite" aria-atomic>
        <b style={{ color: colour }}>{withMinus(value)}</b> {name}
      </span>
      {step('one more', '+', value + 1)}
    </Counter>
  );
}

interface HandControlsProps {
  roll: OwnRoll;
  hand: Hand;
  onChange: (hand: Hand) => void;
}

/** Whatever a game's own roll leaves to the player: how many dice, what is added and what is needed. */
export function HandControls({ roll, hand, onChange }: HandControlsProps): ReactElement {
  const { dice, most, bonus, needs } = roll;
  const all = hand.counts.reduce((sum, count) => sum + count, 0);
  return (
    <>
      <Row>
        {most &&
          dice.map(({ name, colour }, index) => {
            const count = hand.counts[index] ?? 0;
            return (
              <Stepper
                key={name}
                {...{ name, colour }}
                value={count}
                range={[count === all ? 1 : 0, count + most - all]}
                onChange={(next) => onChange({ ...hand, counts: hand.counts.with(index, next) })}
              />
            );
          })}
        {bonus && (
          <Stepper
            name={bonus}
            value={hand.bonus}
            range={[-LARGEST_BONUS, LARGEST_BONUS]}
            onChange={(next) => onChange({ ...hand, bonus: next })}
          />
        )}
      </Row>
      {needs && (
        <Row role="group" aria-label="Need">
          {Object.entries(needs).map(([name, score]) => (
            <Button
              key={name}
              aria-pressed={name === hand.need}
              onClick={() => onChange({ ...hand, need: name === hand.need ? undefined : name })}
              style={{ paddingInline: 4, whiteSpace: 'nowrap' }}
            >
              {`${name} ${score}`}
            </Button>
          ))}
        </Row>
      )}
    </>
  );
}
