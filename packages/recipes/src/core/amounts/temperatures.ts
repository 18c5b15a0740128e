import type { Edit } from '../richText';
import { roundTo } from './numbers';
import { RANGE_SEPARATOR, surroundings } from './quantities';

interface Temperature extends Edit {
  values: number[];
  separator: string;
  isCelsius: boolean;
}

const DEGREES = String.raw`\s?(?:[°º˚]|[Dd]eg(?:rees?|\.)?)\s?`;
const FIGURES = String.raw`(?<low>(?:(?<!\S)[-−])?\d{1,3}(?:\.\d)?)(?:°?(?<separator>${RANGE_SEPARATOR})(?<high>\d{2,3}))?`;
const SCALE = String.raw`(?:${DEGREES}|(?<=\d\d)\s?)(?<scale>[Cc](?:elsius|entigrade)?\b|[Ff](?:ahrenheit)?\b|[℃℉])`;
const NO_SCALE = String.raw`\s?(?:[°º˚]|degrees\b)`;
const BESIDE_FAN = String.raw`(?<fan>(?=\s?[Ff]an\b)|(?<=[Ff]an \d{3}))`;
const TEMPERATURE = new RegExp(String.raw`(?<![\w.])${FIGURES}(?:${SCALE}|${NO_SCALE}|${BESIDE_FAN})`, 'g');
const GAS_MARKS = [140, 150, 160, 180, 190, 200, 220, 230, 240];
const HOTTEST_OVEN_IN_CELSIUS = 290;

/** An oven's dial has its customary marks. Oil and sugar need the true figure. */
function convert(value: number, toCelsius: boolean, isOven: boolean): number {
  const exact = toCelsius ? (value - 32) / 1.8 : value * 1.8 + 32;
  if ((toCelsius ? exact : value) < (isOven ? 100 : 155)) return Math.round(exact);
  if (!isOven) return roundTo(exact, 5);
  return !toCelsius && Math.abs(roundTo(exact, 25) - exact) < 10 ? roundTo(exact, 25) : roundTo(exact, 10);
}

function findTemperatures(text: string): Temperature[] {
  const found: Temperature[] = [];
  for (const { 0: whole, index: start, groups = {} } of text.matchAll(TEMPERATURE)) {
    const { low = '', high, separator = '', scale, fan } = groups;
    const values = [low, high].flatMap((value) => (value ? [Number(value.replace('−', '-'))] : []));
    // With no C or F, only a fan figure or one too hot for Celsius is certain. "90°" may be a turn.
    const previous = fan === undefined ? undefined : found.at(-1);
    if (!scale && !previous && Math.max(...values) <= HOTTEST_OVEN_IN_CELSIUS) continue;
    const isCelsius = scale ? /^[c℃]/i.test(scale) : (previous?.isCelsius ?? false);
    found.push({ start, end: start + whole.length, text: whole, values, separator, isCelsius });
  }
  return found;
}

export function temperatureEdits(text: string, toCelsius: boolean): Edit[] {
  const isOven = /\b(?:oven|preheat|bake|roast|fan|gas)\b/i.test(text);
  const write = (values: number[], separator = ''): string =>
    `${values.join(separator)}°${toCelsius ? 'C' : 'F'}`;
  const found = findTemperatures(text);

  if (found.length === 0) {
    return [...text.matchAll(/\bgas(?: mark)? ([1-9])\b/gi)].map(({ 0: whole, 1: mark, index }) => {
      const celsius = GAS_MARKS[Number(mark) - 1] ?? 0;
      const end = index + whole.length;
      return { start: end, end, text: ` (${write([toCelsius ? celsius : convert(celsius, false, true)])})` };
    });
  }

  const isWanted = ({ isCelsius }: Temperature): boolean => isCelsius === toCelsius;
  return found.flatMap((temperature, index) => {
    const { start, end, values, separator } = temperature;
    // Where the writer gave both, theirs stand.
    const neighbours = [found[index - 1], found[index + 1]];
    const isFan = /^\s?fan/i.test(surroundings(text, temperature).after);
    const hasTwin = neighbours.some(
      (other) => other && isWanted(other) && Math.max(other.start - end, start - other.end) <= 8,
    );
    if (isWanted(temperature) || (hasTwin && !isFan)) return [];
    return {
      start,
      end,
      text: write(
        values.map((value) => convert(value, toCelsius, isOven)),
        separator,
      ),
    };
  });
}
