import { NUMBER_IN_WORDS, NUMERAL, readNumber } from './amounts/numbers';
import { RANGE_SEPARATOR } from './amounts/quantities';
import type { Span } from './richText';

export interface Duration extends Span {
  /** The shorter end of a range, which is when to look. */
  seconds: number;
  longestSeconds: number;
}

const SECONDS: Record<string, number> = { s: 1, m: 60, h: 3600, d: 86_400 };
const NUMBER = `${NUMBER_IN_WORDS}|${NUMERAL}`;
const LOW = `(?<low>${NUMBER}|an?(?= (?:hour|minute|day)))`;
const HIGH = String.raw`(?:${RANGE_SEPARATOR}|(?<=between \S+) and )(?<high>${NUMBER})`;
const MORE = '(?: more| further| extra| additional)';
const UNIT = String.raw`(?<unit>days?|hours?|hrs?|h|minutes?|mins?|m|seconds?|secs?)(?!\p{L})`;
/** "an hour and a half", "1h30" */
const REMAINDER = String.raw`(?<half> and a half)|(?<=\dh)(?<minutes>[0-5]\d)\b(?! ?m)`;
const PART = new RegExp(
  String.raw`(?<![\p{L}\p{N}.,/])${LOW}(?:${HIGH})?${MORE}?[\s-]?${UNIT}(?:${REMAINDER})?`,
  'giu',
);

/** The lengths of time in a text. "1 hour 30 minutes" is one, and so is "45 minutes to 1 hour". */
export function findDurations(text: string): Duration[] {
  const found: Duration[] = [];
  let previousUnit = 0;
  for (const { 0: whole, index: start, groups = {} } of text.matchAll(PART)) {
    const { low = '', high = low, unit = '', half, minutes = 0 } = groups;
    const size = SECONDS[unit.charAt(0).toLowerCase()] ?? 0;
    const [seconds = 0, longestSeconds = 0] = [low, high].map((number) =>
      Math.round((readNumber(number).value + (half ? 0.5 : Number(minutes) / 60)) * size),
    );
    const end = start + whole.length;
    const previous = found.at(-1);
    const between = text.slice(previous?.end, start);
    if (previous && size < previousUnit && /^(?:,? ?| and )$/.test(between)) {
      previous.end = end;
      if (previous.seconds === previous.longestSeconds) previous.seconds += seconds;
      previous.longestSeconds += longestSeconds;
    } else if (previous && /^(?: (?:to|or) | ?[-–] ?)$/.test(between) && seconds >= previous.seconds) {
      // One more than the short end, so that the minutes of "to 1 hour 15 minutes" go to the long end.
      Object.assign(previous, { end, longestSeconds: Math.max(longestSeconds, previous.seconds + 1) });
    } else if (seconds >= 0) {
      found.push({ start, end, seconds, longestSeconds });
    }
    previousUnit = size;
  }
  return found;
}

/** The durations in a step that are worth a timer: "keeps for 3 days" is not. */
export function findTimers(step: string): Duration[] {
  return findDurations(step).filter(
    ({ start, end, seconds }) =>
      seconds > 0 && seconds <= 86_400 && !/days?$|^[\d.]+ ?m$/i.test(step.slice(start, end)),
  );
}

/** "1 hr 30 min" */
export function formatMinutes(minutes: number): string {
  const [hours, rest] = [Math.floor(Math.round(minutes) / 60), Math.round(minutes) % 60];
  return [hours > 0 && `${hours} hr`, (rest > 0 || hours === 0) && `${rest} min`].filter(Boolean).join(' ');
}

/** "20:00", "1:05:00" */
export function formatClock(seconds: number): string {
  const pad = (value: number): string => String(value).padStart(2, '0');
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return `${hours > 0 ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
}

const ACTION =
  /\b(?:bake|blanch|boil|chill|cook|cool|freeze|fry|grill|knead|marinate|poach|prove|rest|rise|roast|sauté|saute|simmer|sizzle|soak|soften|stand|steam|stir|toast|whisk)(?=[\s,])/gi;

/** "Simmer, step 3", from the words of the step that lead up to the duration. */
export function timerName(before: string, stepNumber: number): string {
  const action = before
    .split(/[.;!?]\s/)
    .at(-1)
    ?.match(ACTION)
    ?.at(-1);
  return action
    ? `${action.charAt(0).toUpperCase()}${action.slice(1)}, step ${stepNumber}`
    : `Step ${stepNumber}`;
}
