import { scaleToQuery, withQuery } from '../browse/scaleQuery';
import { addDays } from './days';
import { describeMeal, type Meal } from './plan';

const LONGEST_LINE_BYTES = 75;

const escapeText = (text: string): string =>
  text
    .replace(/[\\;,]/g, '\\$&')
    .replace(/\r\n|[\r\n\u2028\u2029]/g, '\\n')
    .replace(/\p{Cc}/gu, ' ');

/** The limit is in bytes, and no character may be cut in two. */
function fold(line: string): string {
  let [folded, bytes] = ['', 0];
  for (const character of line) {
    const size = new TextEncoder().encode(character).length;
    if (bytes + size > LONGEST_LINE_BYTES) [folded, bytes] = [`${folded}\r\n `, 1];
    folded += character;
    bytes += size;
  }
  return folded;
}

const compact = (date: string): string => date.replace(/[-:]|\.\d+/g, '');

/** The meals as all-day events, in iCalendar (RFC 5545). `address` is the plan's own, in full. */
export function planAsCalendar(meals: Meal[], address: string, now: Date): string {
  const events = meals.flatMap((meal) => {
    const { id, day, title, href, factor, isLeftovers } = meal;
    const url = href && new URL(withQuery(href, scaleToQuery(factor).toString()), address).href;
    return [
      'BEGIN:VEVENT',
      `UID:${id}@meal-plan`,
      `DTSTAMP:${compact(now.toISOString())}`,
      // A calendar replaces an event that it has only with one of a higher number.
      `SEQUENCE:${Math.max(0, Math.floor((now.getTime() - Date.UTC(2025, 0)) / 10_000))}`,
      `DTSTART;VALUE=DATE:${compact(day)}`,
      `DTEND;VALUE=DATE:${compact(addDays(day, 1))}`,
      `SUMMARY:${escapeText(isLeftovers ? `Leftovers: ${title}` : title)}`,
      ...(url ? [`DESCRIPTION:${escapeText(`${describeMeal(meal)}\n${url}`)}`, `URL:${url}`] : []),
      'TRANSP:TRANSPARENT',
      'END:VEVENT',
    ];
  });
  const lines = [
    'BEGIN:VCALENDAR',
    'VERSION:2.0',
    'PRODID:-//Recipes//Meal plan//EN',
    ...events,
    'END:VCALENDAR',
  ];
  return lines.map((line) => `${fold(line)}\r\n`).join('');
}
