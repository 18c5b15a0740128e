import { SYMBOL_INK, symbolArt } from '../../core/mana/symbolArt';
import type { Typeface } from './typeface';

interface Point {
  x: number;
  y: number;
}

/** Writes SVG. Text becomes outlines, so it is drawn exactly as measured and can never be read as markup. */
export interface Pen {
  /** From the left end of its baseline. */
  text: (text: string, face: Typeface, size: number, at: Point) => string;
  /** From its top left. */
  symbol: (symbol: string, size: number, at: Point) => string;
  /** The outlines that have been used so far, for the picture's `<defs>`. */
  definitions: () => string;
}

const round = (value: number): number => Number(value.toPrecision(5));

export function createPen(numerals: Typeface): Pen {
  const ids = new Map<string, string>();

  const text: Pen['text'] = (words, face, size, { x, y }) => {
    const glyphs = face.shape(words).glyphs.filter(({ outline }) => outline);
    const uses = glyphs.map((glyph) => {
      if (!ids.has(glyph.outline)) ids.set(glyph.outline, `glyph${ids.size}`);
      return `<use href="#${ids.get(glyph.outline)}" x="${round(glyph.x * 1000)}" y="${round(glyph.y * 1000)}"/>`;
    });
    const scale = round(size / 1000);
    return `<g transform="matrix(${scale} 0 0 ${-scale} ${round(x)} ${round(y)})">${uses.join('')}</g>`;
  };

  function numeral(digits: string): string {
    const { width } = numerals.shape(digits);
    const size = Math.min(22, 18 / width);
    return text(digits, numerals, size, { x: 12 - (width * size) / 2, y: 12 + size * 0.3 });
  }

  const symbol: Pen['symbol'] = (name, size, { x, y }) => {
    const { discs, marks } = symbolArt(name);
    return [
      `<g transform="translate(${round(x)} ${round(y)})scale(${round(size / 24)})" fill="${SYMBOL_INK}">`,
      '<circle cx="12" cy="12.5" r="12.7" opacity=".7"/>',
      ...discs.map(({ path, fill }) => `<path d="${path}" fill="${fill}"/>`),
      ...marks.map(({ path, text: digits = '', transform }) => {
        const mark = path ? `<path d="${path}" fill-rule="evenodd"/>` : numeral(digits);
        return transform ? `<g transform="${transform}">${mark}</g>` : mark;
      }),
      '</g>',
    ].join('');
  };

  return {
    text,
    symbol,
    definitions: () => [...ids].map(([outline, id]) => `<path id="${id}" d="${outline}"/>`).join(''),
  };
}
