/** A font, as far as drawing needs it. Lengths are in ems. */
export interface Typeface {
  /** A line's kerned width, and its outlines as SVG path data on a 1000-unit em, with y up. */
  shape: (text: string) => { width: number; glyphs: { outline: string; x: number; y: number }[] };
  has: (character: string) => boolean;
}

export interface CardFonts {
  regular: Typeface;
  italic: Typeface;
  bold: Typeface;
}
