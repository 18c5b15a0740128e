import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type * as Fontkit from 'fontkit';
import type { CardFonts, Typeface } from './typeface';

// fontkit and the font are optional peers, found on first use, so that installing the viewer fetches neither.
// The marks keep an app's bundler, such as Next's, from trying to take in these files.
const require = createRequire(import.meta.url);
const locate = (style: string): string =>
  require.resolve(/* webpackIgnore: true */ `@expo-google-fonts/alegreya/${style}/Alegreya_${style}.ttf`);

const STYLES = { regular: '500Medium', italic: '400Regular_Italic', bold: '700Bold' };

export const cardFontFiles = (): string[] => Object.values(STYLES).map(locate);

function openTypeface(style: string): Typeface {
  const file = locate(style);
  const font = (require(/* webpackIgnore: true */ 'fontkit') as typeof Fontkit).create(readFileSync(file));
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

let opened: CardFonts | undefined;

export function openCardFonts(): CardFonts {
  return (opened ??= {
    regular: openTypeface(STYLES.regular),
    italic: openTypeface(STYLES.italic),
    bold: openTypeface(STYLES.bold),
  });
}
