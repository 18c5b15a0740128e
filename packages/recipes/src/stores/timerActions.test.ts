import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { addMinute, secondsLeft, startTimer, togglePause } from './timerActions';
import { timerStore } from './timers';

const timer = { id: 'a', label: 'Simmer, step 1', recipeTitle: 'Dal', recipeHref: '/Dal' };
const left = () => timerStore.get().map((running) => secondsLeft(running, Date.now()));
const wait = (seconds: number) => vi.setSystemTime(Date.now() + seconds * 1000);

beforeEach(() => {
  vi.useFakeTimers();
  timerStore.set([]);
  startTimer(timer, 600);
});
afterEach(() => vi.useRealTimers());

it('keeps time with no ticks, as in a hidden tab', () => {
  wait(240);
  expect(left()).toEqual([360]);
});

it('stands still while paused', () => {
  togglePause('a');
  wait(100);
  addMinute('a');
  togglePause('a');
  wait(10);
  expect(left()).toEqual([650]);
});

it('is not restarted by a second press, until it has ended', () => {
  wait(100);
  startTimer(timer, 600);
  expect(left()).toEqual([500]);
  wait(500);
  startTimer(timer, 600);
  expect(left()).toEqual([600]);
});

it('gives a whole minute more, however long ago it ended', () => {
  wait(900);
  addMinute('a');
  expect(left()).toEqual([60]);
});
