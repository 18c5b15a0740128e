import { expect, it } from 'vitest';
import { findTimers, formatClock, timerName } from './durations';

it.each([
  ['Roast for 20 to 25 minutes', [['20 to 25 minutes', '20:00']]],
  [
    'Fry for 2-3 mins, then stir for 30 seconds.',
    [
      ['2-3 mins', '2:00'],
      ['30 seconds', '0:30'],
    ],
  ],
  ['Simmer for 1 hour 30 minutes.', [['1 hour 30 minutes', '1:30:00']]],
  ['Simmer for 1½ hrs.', [['1½ hrs', '1:30:00']]],
  ['Rest 1h30.', [['1h30', '1:30:00']]],
  ['Simmer for an hour and a half.', [['an hour and a half', '1:30:00']]],
  ['Chill for half an hour.', [['half an hour', '30:00']]],
  ['Bake for 45 minutes to 1 hour 15 minutes.', [['45 minutes to 1 hour 15 minutes', '45:00']]],
  ['Cook for five more minutes.', [['five more minutes', '5:00']]],
  ['Boil between 8 and 10 minutes.', [['8 and 10 minutes', '8:00']]],
  ['Give it a 10-minute rest.', [['10-minute', '10:00']]],
  ['Add a second egg and 2 minced cloves. Keeps for 3 days.', []],
])('finds the timers in "%s"', (step, expected) => {
  expect(
    findTimers(step).map(({ start, end, seconds }) => [step.slice(start, end), formatClock(seconds)]),
  ).toEqual(expected);
});

it('names a timer after the action in its own sentence', () => {
  expect(timerName('Boil hard. Cover and simmer for ', 3)).toBe('Simmer, step 3');
  expect(timerName('Boil hard. Leave for ', 3)).toBe('Step 3');
});
