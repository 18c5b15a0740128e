import { timerStore, type Timer } from './timers';

export function secondsLeft({ endsAt, pausedAt }: Timer, now: number): number {
  return Math.max(0, Math.ceil((endsAt - (pausedAt ?? now)) / 1000));
}

/** A second press on a timer that is still going leaves it be. */
export function startTimer(timer: Omit<Timer, 'endsAt'>, seconds: number): void {
  const timers = timerStore.get();
  if (timers.some((other) => other.id === timer.id && secondsLeft(other, Date.now()) > 0)) return;
  timerStore.set([
    ...timers.filter(({ id }) => id !== timer.id),
    { ...timer, endsAt: Date.now() + seconds * 1000 },
  ]);
}

function change(id: string, update: (timer: Timer, now: number) => Timer): void {
  timerStore.set(timerStore.get().map((timer) => (timer.id === id ? update(timer, Date.now()) : timer)));
}

export function togglePause(id: string): void {
  change(id, ({ pausedAt, ...timer }, now) =>
    pausedAt === undefined
      ? { ...timer, pausedAt: now }
      : { ...timer, endsAt: timer.endsAt + now - pausedAt },
  );
}

export function addMinute(id: string): void {
  change(id, (timer, now) => ({ ...timer, endsAt: Math.max(timer.endsAt, timer.pausedAt ?? now) + 60_000 }));
}

export function removeTimer(id: string): void {
  timerStore.set(timerStore.get().filter((timer) => timer.id !== id));
}

/** Keeps the links of a recipe's timers at the scale and measures that it is being cooked in. */
export function relinkTimers(href: string, recipeHref: string): void {
  const isOfRecipe = (timer: Timer): boolean => timer.recipeHref.split('?')[0] === href;
  const timers = timerStore.get();
  if (timers.some(isOfRecipe))
    timerStore.set(timers.map((timer) => (isOfRecipe(timer) ? { ...timer, recipeHref } : timer)));
}
