import { useEffect, useState } from 'react';

export type WakeState = 'held' | 'off' | 'refused' | 'unavailable';

/** Keeps the screen awake from the start. The state is what the browser is doing, not what was asked. */
export function useWakeLock(): [WakeState, () => void] {
  const isAvailable = 'wakeLock' in navigator;
  const [state, setState] = useState<WakeState>('off');
  // A new object for each request, so that pressing again after a refusal asks again.
  const [wish, setWish] = useState<object | undefined>({});

  useEffect(() => {
    if (!wish || !isAvailable) return;
    let lock: WakeLockSentinel | undefined;
    let isAsking = false;
    let isOver = false;

    async function take(): Promise<void> {
      if (document.visibilityState !== 'visible' || isAsking || (lock && !lock.released)) return;
      isAsking = true;
      try {
        // eslint-disable-next-line compat/compat -- only where `isAvailable`
        lock = await navigator.wakeLock.request('screen');
        if (isOver) return await lock.release();
        lock.addEventListener('release', () => isOver || setState('off'));
        setState('held');
      } catch {
        if (!isOver) setState('refused');
      } finally {
        isAsking = false;
      }
    }

    void take();
    // The browser drops the lock whenever the tab is hidden.
    document.addEventListener('visibilitychange', take);
    return () => {
      isOver = true;
      document.removeEventListener('visibilitychange', take);
      void lock?.release();
    };
  }, [wish, isAvailable]);

  function toggle(): void {
    setWish(state === 'held' ? undefined : {});
    setState('off');
  }
  return [isAvailable ? state : 'unavailable', toggle];
}
