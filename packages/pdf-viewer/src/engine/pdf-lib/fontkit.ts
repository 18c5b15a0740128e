// Apart from pdf-lib, so that the two are fetched side by side.
import { create, registerFormat } from 'fontkit/core';
import { TTFFont } from 'fontkit/formats/TTFFont';

export interface AnswerFont {
  bytes: Uint8Array;
  fontkit: { create: typeof create };
}

/** A TrueType font, with no more of fontkit than it takes to read one. */
export function answerFont(bytes: Uint8Array): AnswerFont {
  registerFormat(TTFFont);
  return { bytes, fontkit: { create } };
}
