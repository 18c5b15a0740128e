import { afterEach, expect, it, vi } from 'vitest';
import { progressStore } from './progress';

afterEach(() => vi.unstubAllGlobals());

it('opens the ticks of version 1, which have no scale', () => {
  const data = [{ href: '/Dal', ticked: ['0.0 1 onion'], step: 2, savedAt: Date.now() }];
  vi.stubGlobal('localStorage', { getItem: () => JSON.stringify({ version: 1, data }) });
  expect(progressStore.get()).toEqual(data);
});
