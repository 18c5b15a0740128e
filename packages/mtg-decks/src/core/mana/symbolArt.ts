/** Our own drawings: filled paths on a 24 × 24 grid, made for `fill-rule="evenodd"`. */
const GLYPHS: Record<string, string> = {
  W: 'M12 8.2a3.8 3.8 0 1 0 0 7.6 3.8 3.8 0 0 0 0-7.6M12 2l1.7 5h-3.4zm0 20-1.7-5h3.4zM2 12l5-1.7v3.4zm20 0-5 1.7v-3.4zM5.3 5.3l4.3 2-2.3 2.3zm13.4 0-2 4.3-2.3-2.3zm0 13.4-4.3-2 2.3-2.3zm-13.4 0 2-4.3 2.3 2.3z',
  U: 'M12 2.8c1.7 4 6 7.6 6 11.7a6 6 0 0 1-12 0c0-4.1 4.3-7.7 6-11.7M8 14.2c0 2.5 1.6 4.2 4 4.4-1.6-1.1-2.5-2.5-2.7-4.4z',
  B: 'M12 4c-4.4 0-7.2 2.8-7.2 6.6 0 2.4 1.2 4 3.2 5v4h2v-2.2h1v2.6h2v-2.6h1v2.2h2v-4c2-1 3.2-2.6 3.2-5C19.2 6.8 16.4 4 12 4M9 9.2a1.9 1.9 0 1 1 0 3.8 1.9 1.9 0 0 1 0-3.8m6 0a1.9 1.9 0 1 1 0 3.8 1.9 1.9 0 0 1 0-3.8m-3 3.7 1.1 2.3h-2.2z',
  R: 'M12.4 2.6c.4 3.2 2.3 4.5 2.5 7.3 1-.6 1.5-1.5 1.7-2.6 3.7 5.2 2.5 13.3-4.6 13.3-6.3 0-8-6.4-4.7-10.6.2 1.1.7 1.9 1.5 2.3-.7-4 .8-7.4 3.6-9.7M12 13c-1 1.5-2.4 2.4-2.4 3.9a2.4 2.3 0 0 0 4.8 0c0-1.5-1.6-2.3-2.4-3.9',
  G: 'M12 2.6l4.2 5.6h-2l4 4.7h-2.4l3.7 4.3h-6.2V21h-2.6v-3.8H4.5l3.7-4.3H5.8l4-4.7h-2z',
  C: 'M12 3l8 9-8 9-8-9zm0 4.8L8.3 12l3.7 4.2 3.7-4.2z',
  S: 'M12 2.5l1.9 6.2 6.3-1.4-4.4 4.7 4.4 4.7-6.3-1.4-1.9 6.2-1.9-6.2-6.3 1.4L8.2 12 3.8 7.3l6.3 1.4zM12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4',
  T: 'M5 18.5C4 11 8 7.5 13.5 7.5V4l7 5.8-7 5.7v-3.6c-3.5 0-5 2-4.3 6.6z',
  Q: 'M19 5.5c1 7.5-3 11-8.5 11V20l-7-5.8 7-5.7v3.6c3.5 0 5-2 4.3-6.6z',
  E: 'M14.5 3 6 13.5h4.8L9.5 21 18 10.5h-4.8z',
  P: 'M11 3h2v3.6a5.5 5.5 0 0 1 0 10.8V21h-2v-3.6a5.5 5.5 0 0 1 0-10.8zm0 5.7a3.45 3.45 0 0 0 0 6.6zm2 0v6.6a3.45 3.45 0 0 0 0-6.6',
};

const DISCS: Record<string, string> = {
  W: '#f9f1cf',
  U: '#a9d3ee',
  B: '#b9aeb8',
  R: '#f2a583',
  G: '#a3cf9f',
};
const PLAIN_DISC = '#d6d0c8';

const WHOLE_DISC = 'M12 0a12 12 0 1 0 0 24 12 12 0 0 0 0-24';
const LOWER_HALF = 'M20.485 3.515A12 12 0 0 1 3.515 20.485z';
const HALF_PLACES = ['translate(1.5 1.5)scale(.52)', 'translate(10 10)scale(.52)'];

export const SYMBOL_INK = '#1c1714';

export interface SymbolArt {
  /** Paint these in order. */
  discs: { path: string; fill: string }[];
  /** Then these, in `SYMBOL_INK`: a path, or text to centre on (12, 12), each under its transform. */
  marks: { path?: string; text?: string; transform?: string }[];
}

/** How to draw a symbol such as `G`, `3`, `W/U`, `B/P` or `T`, on a 24 × 24 grid. */
export function symbolArt(symbol: string): SymbolArt {
  const isPhyrexian = symbol.endsWith('/P');
  const parts = symbol.replace(/\/P$/, '').split('/').slice(0, 2);
  return {
    discs: parts.map((part, index) => ({
      path: index ? LOWER_HALF : WHOLE_DISC,
      fill: DISCS[part] ?? PLAIN_DISC,
    })),
    marks: parts.map((part, index) => {
      const path = GLYPHS[isPhyrexian ? 'P' : part];
      return { ...(path ? { path } : { text: part }), transform: parts[1] && HALF_PLACES[index] };
    }),
  };
}
