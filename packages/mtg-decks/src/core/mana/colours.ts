export const COLOURS = ['W', 'U', 'B', 'R', 'G'] as const;

export type Colour = (typeof COLOURS)[number];
/** A colour, or `C` for colourless. */
export type ManaType = Colour | 'C';

export const MANA_TYPES: readonly ManaType[] = [...COLOURS, 'C'];

export const MANA_NAMES: Record<ManaType, string> = {
  W: 'White',
  U: 'Blue',
  B: 'Black',
  R: 'Red',
  G: 'Green',
  C: 'Colourless',
};

/** The colours among some letters, once each, in the game's order. */
export function coloursIn(letters: readonly string[]): Colour[] {
  return COLOURS.filter((colour) => letters.includes(colour));
}

/** `White and blue`, or `Colourless`. */
export function describeColours(colours: readonly Colour[]): string {
  const names = colours.map((colour, index) =>
    index ? MANA_NAMES[colour].toLowerCase() : MANA_NAMES[colour],
  );
  return names.join(', ').replace(/, (?=\w+$)/, ' and ') || MANA_NAMES.C;
}
