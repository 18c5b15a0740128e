import type { Font } from 'fontkit';
import { openFont, readFontFile } from '../../fontFiles';
import { boxAround, lengthOf, pointAlong, type Box, type Point } from '../geometry';
import { group, path, stroke } from '../svg';

const FONT_FILES = {
  capitals: '@expo-google-fonts/cinzel/700Bold/Cinzel_700Bold.ttf',
  roman: '@expo-google-fonts/eb-garamond/600SemiBold/EBGaramond_600SemiBold.ttf',
  italic: '@expo-google-fonts/eb-garamond/500Medium_Italic/EBGaramond_500Medium_Italic.ttf',
};

export interface TypeStyle {
  face: keyof typeof FONT_FILES;
  size: number;
  colour: string;
  /** Space added between letters, in ems. @default 0 */
  tracking?: number;
}

/** Words as outlines, which look the same everywhere and need no fonts to be shown. */
export interface Lettering {
  data: string;
  colour: string;
  /** One for each letter, so that a curved name claims only the ground that it covers. */
  boxes: Box[];
}

const fonts = new Map<string, Font>();

function fontOf({ face }: TypeStyle): Font {
  const font = fonts.get(face) ?? (openFont(readFontFile(FONT_FILES[face])) as Font);
  fonts.set(face, font);
  return font;
}

function shape(text: string, style: TypeStyle): { glyph: ReturnType<Font['getGlyph']>; advance: number }[] {
  const font = fontOf(style);
  // A ligature would stay tight while the letters around it spread.
  const { glyphs, positions } = font.layout(text.replaceAll("'", '’'), { liga: !style.tracking });
  return glyphs.map((glyph, index) => ({
    glyph,
    advance: ((positions[index]?.xAdvance ?? 0) / font.unitsPerEm + (style.tracking ?? 0)) * style.size,
  }));
}

export function widthOf(text: string, style: TypeStyle): number {
  return shape(text, style).reduce((sum, { advance }) => sum + advance, -(style.tracking ?? 0) * style.size);
}

export function missingLetters(text: string, style: TypeStyle): string[] {
  return [...new Set(text)].filter(
    (each) => each.trim() && !fontOf(style).hasGlyphForCodePoint(each.codePointAt(0) ?? 0),
  );
}

/** Centres text on a line, which runs through the middle of the letters. */
export function letterAlong(text: string, style: TypeStyle, line: Point[]): Lettering {
  const scale = style.size / fontOf(style).unitsPerEm;
  let offset = (lengthOf(line) - widthOf(text, style)) / 2;
  const letters = shape(text, style).map(({ glyph, advance }) => {
    const half = (glyph.advanceWidth * scale) / 2;
    const middle = offset + half;
    offset += advance;
    const [before, after] = [
      pointAlong(line, middle - style.size / 2),
      pointAlong(line, middle + style.size / 2),
    ];
    const centre = pointAlong(line, middle);
    const outline = glyph.path
      .scale(scale, -scale)
      .translate(-half, style.size * 0.3)
      .rotate(Math.atan2(after.y - before.y, after.x - before.x))
      .translate(centre.x, centre.y);
    return {
      data: outline.toSVG(),
      box: boxAround(centre, Math.max(half, advance / 2) + 1, style.size * 0.48),
    };
  });
  return {
    data: letters.map(({ data }) => data).join(''),
    colour: style.colour,
    boxes: letters.map(({ box }) => box),
  };
}

export function letterAt(text: string, style: TypeStyle, centre: Point): Lettering {
  return letterAlong(text, style, [centre]);
}

/** `halo` is a colour to set behind the letters, which lifts them off any line that they cross. */
export function drawLettering({ data, colour }: Lettering, halo?: string): string {
  return group({}, [
    halo ? path(data, { ...stroke(halo, 4.5), opacity: 0.6 }) : '',
    path(data, { fill: colour }),
  ]);
}
