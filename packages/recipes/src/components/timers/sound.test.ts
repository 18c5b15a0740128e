import { afterEach, expect, it, vi } from 'vitest';
import { ring, unlockSound } from './sound';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

it('takes the audio session that a silent iPhone still plays, only while it rings', async () => {
  vi.useFakeTimers();
  const audioSession = { type: 'auto' };
  const heardAs = [];
  const node = () => ({
    frequency: {},
    gain: { setTargetAtTime() {} },
    connect: (next) => next,
    start: () => heardAs.push(audioSession.type),
    stop() {},
  });
  vi.stubGlobal('navigator', { audioSession });
  vi.stubGlobal(
    'AudioContext',
    class {
      resume = async () => undefined;
      createOscillator = node;
      createGain = node;
    },
  );

  unlockSound();
  expect(audioSession.type).toBe('auto');
  for (let rings = 0; rings < 2; rings++) {
    await ring();
    vi.advanceTimersByTime(2000);
    expect(audioSession.type).toBe('playback');
  }
  vi.advanceTimersByTime(2000);
  expect([new Set(heardAs), audioSession.type]).toEqual([new Set(['playback']), 'auto']);
});
