// A day is a date with no time or zone, "2026-03-29". All arithmetic is in UTC, where no clock changes.

const DAY_MS = 24 * 60 * 60 * 1000;

export function addDays(day: string, count: number): string {
  return new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);
}

export function isDay(value: unknown): value is string {
  return (
    typeof value === 'string' &&
    /^2\d{3}-\d\d-\d\d$/.test(value) &&
    Date.parse(value) > 0 &&
    addDays(value, 0) === value
  );
}

/** The date on the visitor's own calendar. */
export function today(now = new Date()): string {
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

export const weekFrom = (first: string): string[] => Array.from({ length: 7 }, (_, at) => addDays(first, at));

const write = (day: string, parts: Intl.DateTimeFormatOptions): string =>
  new Date(day).toLocaleDateString('en-GB', { ...parts, timeZone: 'UTC' });

/** "Monday" */
export const weekdayOf = (day: string): string => write(day, { weekday: 'long' });
/** "28 Dec" */
export const dateOf = (day: string): string => write(day, { day: 'numeric', month: 'short' });
export const nameOfDay = (day: string): string => `${weekdayOf(day)} ${dateOf(day)}`;
