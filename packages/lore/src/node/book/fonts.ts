import type { Problem } from '@site/primitives/core';
import type { Font } from 'fontkit';
import { openFont, readFontFile } from '../fontFiles';
import { leaveOut, type Host } from '../host';

const BODY = 'eb-garamond/400Regular/EBGaramond_400Regular';
const FONTS = [
  'cinzel/400Regular/Cinzel_400Regular',
  'cinzel/700Bold/Cinzel_700Bold',
  BODY,
  'eb-garamond/400Regular_Italic/EBGaramond_400Regular_Italic',
  'eb-garamond/700Bold/EBGaramond_700Bold',
  'eb-garamond/700Bold_Italic/EBGaramond_700Bold_Italic',
];
/** Typst's own fonts have these. */
const BUILT_IN = /[\p{Script=Hebrew}\p{Script=Common}]/u;
const EXAMPLES = 8;

const readFont = (name: string): Buffer => readFontFile(`@expo-google-fonts/${name}.ttf`);

export function readFonts(): Buffer[] {
  return FONTS.map(readFont);
}

/** The faces in a font file, which are none if it is something else. */
function facesIn(bytes: Uint8Array): Font[] {
  try {
    const font = openFont(bytes);
    return ('fonts' in font ? font.fonts : [font]).filter((face) => face.characterSet.length > 0);
  } catch {
    return [];
  }
}

/** The fonts that the owner has put beside a `book.yaml`. */
export function readOwnFonts(host: Host, folder: string): Uint8Array[] {
  return host.content.files(folder, ['ttf', 'otf', 'ttc']).flatMap((file) => {
    const bytes = file.read();
    if (facesIn(bytes).length > 0) return [bytes];
    leaveOut(host, file, 'This file is not a font that can be read. Download it again.');
    return [];
  });
}

/** Warns of what a book cannot draw of its text, even with the owner's `fonts`. */
export function checkLetters(text: string, fonts: Uint8Array[]): Problem[] {
  const faces = [readFont(BODY), ...fonts].flatMap(facesIn);
  const characters = [...new Set(text)];
  const isDrawn = (letter: string): boolean =>
    BUILT_IN.test(letter) || faces.some((face) => face.hasGlyphForCodePoint(letter.codePointAt(0) ?? 0));
  const letters = characters.filter((character) => /\p{L}/u.test(character) && !isDrawn(character));
  const emoji = characters.filter((character) => /\p{Emoji_Presentation}/u.test(character));
  const some = (found: string[]): string => found.slice(0, EXAMPLES).join(' ');
  return [
    letters.length > 0 &&
      `The book's fonts lack letters such as "${some(letters)}", which may print as boxes. Put a .ttf or .otf font that has them beside this file.`,
    emoji.length > 0 && `A book has no emoji, so those such as "${some(emoji)}" are left out of it.`,
  ].flatMap((message) => (message ? [{ line: 1, message, severity: 'warning' }] : []));
}
