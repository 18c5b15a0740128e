import { afterEach, expect, test, vi } from 'vitest';
import { watchSize } from './watchSize';

afterEach(() => void vi.useRealTimers().unstubAllGlobals());

test.each([
  ['window', 100],
  ['container', 200],
])('a resized %s is reported once, %i ms after it settles', (resized, delay) => {
  vi.useFakeTimers();
  const window = Object.assign(new EventTarget(), { setTimeout });
  let notifyObserver = () => {};
  vi.stubGlobal('window', window).stubGlobal('devicePixelRatio', 1);
  vi.stubGlobal('ResizeObserver', function (callback: () => void) {
    notifyObserver = callback;
    return { observe: vi.fn() };
  });
  const element = { offsetWidth: 800, offsetHeight: 600 };
  const onEnd = vi.fn();
  watchSize(element as HTMLElement, new AbortController().signal, { onStart: vi.fn(), onEnd });

  for (const width of [700, 600]) {
    element.offsetWidth = width;
    if (resized === 'window') window.dispatchEvent(new Event('resize'));
    notifyObserver();
    vi.advanceTimersByTime(delay - 1);
  }
  expect(onEnd).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  expect(onEnd).toHaveBeenCalledOnce();
  vi.runAllTimers();
  expect(onEnd).toHaveBeenCalledOnce();
});
