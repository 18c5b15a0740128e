const MAX_JUMPS = 50;

/** The places that jumps left behind. The nearest is last in each list. */
export interface JumpHistory<Place> {
  back: readonly Place[];
  forward: readonly Place[];
}

export type Direction = keyof JumpHistory<unknown>;

export function recordJump<Place>({ back }: JumpHistory<Place>, from: Place): JumpHistory<Place> {
  return { back: [...back, from].slice(-MAX_JUMPS), forward: [] };
}

/** One step back or forward from `here`, if there is anywhere to go. */
export function retrace<Place>(
  history: JumpHistory<Place>,
  direction: Direction,
  here: Place,
): { history: JumpHistory<Place>; place: Place } | undefined {
  const place = history[direction].at(-1);
  if (place === undefined) return undefined;
  const { back, forward } = history;
  return direction === 'back'
    ? { place, history: { back: back.slice(0, -1), forward: [...forward, here] } }
    : { place, history: { back: [...back, here], forward: forward.slice(0, -1) } };
}
