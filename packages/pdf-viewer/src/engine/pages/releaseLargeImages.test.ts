import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { releaseLargeImages } from './releaseLargeImages';
import type { PageEvent, Viewer } from './types';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function pageWithImage(dataLen: number) {
  const listeners = new Map<string, (event: PageEvent) => void>();
  const pdfPage = { objs: new Map([['image', { dataLen }]]), cleanup: vi.fn() };
  const viewer = {
    pdfDocument: {},
    eventBus: { on: listeners.set.bind(listeners) },
    getPageView: () => ({ id: 1, pdfPage }),
  };
  releaseLargeImages(viewer as unknown as Viewer, new AbortController().signal);
  return { cleanup: pdfPage.cleanup, emit: (name: string) => listeners.get(name)!({ pageNumber: 1 }) };
}

test('only an image of over 10,000,000 bytes has its page cleaned up, 5,000 ms after drawing', () => {
  const [large, small] = [pageWithImage(10_000_001), pageWithImage(10_000_000)];
  large.emit('pagerendered');
  small.emit('pagerendered');
  vi.advanceTimersByTime(4999);
  expect(large.cleanup).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  expect(large.cleanup).toHaveBeenCalledOnce();
  expect(small.cleanup).not.toHaveBeenCalled();
});

test('drawing the page again calls off the clean-up', () => {
  const page = pageWithImage(20_000_000);
  page.emit('pagerendered');
  page.emit('pagerender');
  vi.runAllTimers();
  expect(page.cleanup).not.toHaveBeenCalled();
});
