/** Gives a face of a die, from 1 to `sides`. */
export type Die = (sides: number) => number;

const DRAWS = 2 ** 32;

const secureDraw = (): number => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;

/** A die that favours no face, given `draw`, a source of 32 random bits. */
export function fairDie(draw = secureDraw): Die {
  return (sides) => {
    // The last few draws cannot be shared equally among the faces, so they are made again.
    const usable = DRAWS - (DRAWS % sides);
    for (;;) {
      const drawn = draw();
      if (drawn < usable) return (drawn % sides) + 1;
    }
  };
}
