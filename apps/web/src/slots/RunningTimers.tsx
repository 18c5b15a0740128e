export function RunningTimers(): null {
  return null;
}
