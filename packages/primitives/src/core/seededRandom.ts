function mulberry32(bits: number): number {
  const mixed = bits ^ (bits + Math.imul(bits ^ (bits >>> 7), bits | 61));
  return mixed ^ (mixed >>> 14);
}

/**
 * Numbers from 0 up to 1, the same for the same seed on every machine. `scramble` is the generator's
 * last step: another one gives other numbers, and so redraws whatever was drawn with them.
 */
export function seededRandom(seed: number, scramble = mulberry32): () => number {
  let state = seed | 0;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    return (scramble(Math.imul(state ^ (state >>> 15), state | 1)) >>> 0) / 2 ** 32;
  };
}
