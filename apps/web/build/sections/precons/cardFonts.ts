import type { CardFonts, Typeface } from '@site/mtg-decks/node';
import { create } from 'fontkit';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const locate = (style: string): string =>
  createRequire(import.meta.url).resolve(`@expo-google-fonts/alegreya/${style}/Alegreya_${style}.ttf`);

const FILES = { regular: locate('500Medium'), italic: locate('400Regular_Italic'), bold: locate('700Bold') };

export const CARD_FONT_FILES = Object.values(FILES);

function openTypeface(file: string): Typeface {
  const font = create(readFileSync(file));
  if (!('layout' in font)) throw new Error(`${file} holds several fonts, not one.`);
  const em = font.unitsPerEm;
  const shaped = new Map<string, ReturnType<Typeface['shape']>>();

  const shape: Typeface['shape'] = (text) => {
    // Lining numerals: old-style ones make +1/+1 look like +I/+I.
    const run = font.layout(text, ['lnum']);
    let width = 0;
    const glyphs = run.glyphs.map((glyph, index) => {
      const { xAdvance = 0, xOffset = 0, yOffset = 0 } = run.positions[index] ?? {};
      const x = width + xOffset / em;
      width += xAdvance / em;
      return { outline: glyph.path.scale(1000 / em).toSVG(), x, y: yOffset / em };
    });
    return { width, glyphs };
  };

  return {
    has: (character) => font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0),
    shape(text) {
      const result = shaped.get(text) ?? shape(text);
      shaped.set(text, result);
      return result;
    },
  };
}

export function openCardFonts(): CardFonts {
  return {
    regular: openTypeface(FILES.regular),
    italic: openTypeface(FILES.italic),
    bold: openTypeface(FILES.bold),
  };
}
