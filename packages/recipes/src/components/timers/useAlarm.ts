import { useEffect, useState, useSyncExternalStore } from 'react';
import { secondsLeft } from '../../stores/timerActions';
import type { Timer } from '../../stores/timers';
import { notify } from './notify';
import { isSoundUnlocked, ring, unlockSound } from './sound';

const TICK_MS = 250;
const RING_EVERY_MS = 2000;
/** After this long it rings no more, and waits to be seen. */
const RING_FOR_MS = 2 * 60_000;

/** Outside the hook, so that moving the tray into a dialog does not announce a timer again. */
const announced = new Set<string>();

function subscribeToClock(onTick: () => void): () => void {
  const interval = setInterval(onTick, TICK_MS);
  document.addEventListener('visibilitychange', onTick);
  return () => {
    clearInterval(interval);
    document.removeEventListener('visibilitychange', onTick);
  };
}

/** After a reload, the first press anywhere lets the page make sound again. */
function useSoundUnlock(): boolean {
  const [isUnlocked, setUnlocked] = useState(isSoundUnlocked);
  useEffect(() => {
    const listening = new AbortController();
    const unlock = (): void => {
      unlockSound();
      setUnlocked(true);
    };
    for (const type of ['click', 'keydown'])
      addEventListener(type, unlock, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);
  return isUnlocked;
}

/** Keeps the timers' clocks going, and sounds and notifies when one ends. */
export function useAlarm(timers: Timer[]): { secondsLeft: number[]; isSilenced: boolean } {
  const readClocks = (): string => timers.map((timer) => secondsLeft(timer, Date.now())).join();
  const clocks = useSyncExternalStore(subscribeToClock, readClocks, readClocks);
  const left = clocks.split(',').map(Number);
  const isUnlocked = useSoundUnlock();
  const endedCount = left.filter((seconds) => seconds === 0).length;

  useEffect(() => {
    const going = timers.filter(({ pausedAt }) => pausedAt === undefined);
    let timeout: ReturnType<typeof setTimeout>;
    function check(): void {
      const now = Date.now();
      const ended = going.filter(({ endsAt }) => endsAt <= now);
      const fresh = ended.filter(({ id, endsAt }) => !announced.has(`${id} ${endsAt}`));
      for (const timer of fresh) {
        announced.add(`${timer.id} ${timer.endsAt}`);
        const isNews = now - timer.endsAt < RING_FOR_MS || document.visibilityState === 'hidden';
        if (isNews) notify(timer).catch(() => undefined);
      }
      const isRinging = fresh.length > 0 || ended.some(({ endsAt }) => now - endsAt < RING_FOR_MS);
      if (isRinging) ring().catch(() => undefined);
      // A hidden tab runs intervals once a minute, but a single long timeout on time.
      const waits = going.map(({ endsAt }) => endsAt - now).filter((wait) => wait > 0);
      if (isRinging) waits.push(RING_EVERY_MS);
      if (waits.length > 0) timeout = setTimeout(check, Math.min(...waits, 2 ** 31 - 1));
    }
    timeout = setTimeout(check);
    return () => clearTimeout(timeout);
    // A device that slept has late timeouts, so the clocks reaching zero start a check too.
  }, [timers, endedCount]);

  return { secondsLeft: left, isSilenced: !isUnlocked };
}
