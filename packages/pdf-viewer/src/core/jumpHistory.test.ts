import { expect, test } from 'vitest';
import { recordJump, retrace, type JumpHistory } from './jumpHistory';

const empty: JumpHistory<number> = { back: [], forward: [] };

test('back and forward retrace a jump, and a new jump drops the way forward', () => {
  const back = retrace(recordJump(empty, 2), 'back', 8)!;
  expect(back.place).toBe(2);
  expect(retrace(back.history, 'back', 2)).toBeUndefined();
  expect(retrace(back.history, 'forward', 3)).toEqual({ place: 8, history: { back: [3], forward: [] } });
  expect(recordJump(back.history, 2).forward).toEqual([]);
});

test('the latest 50 jumps are kept', () => {
  const places = Array.from({ length: 60 }, (_, index) => index);
  expect(places.reduce(recordJump, empty).back).toEqual(places.slice(10));
});
