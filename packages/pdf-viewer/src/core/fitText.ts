export interface Box {
  width: number;
  height: number;
}

export interface Fitted {
  size: number;
  lines: string[];
}

/** From one line to the next, in ems. */
export const LEADING = 1.15;
const SMALLEST = 1;
const SHRINKAGE = 0.96;
/** Above this size, smaller type is better than a word in two parts. */
const LARGEST_TO_BREAK_WORDS = 7;

interface Piece {
  text: string;
  /** In ems, without and with any space that follows. */
  width: number;
  advance: number;
}

function wrap(pieces: Piece[], room: number): string[] {
  const lines = [''];
  let used = 0;
  for (const { text, width, advance } of pieces) {
    if (used > 0 && used + width > room) {
      lines.push('');
      used = 0;
    }
    lines[lines.length - 1] += text;
    used += advance;
  }
  return lines.map((line) => line.trimEnd());
}

/** The largest size, up to the one wanted, at which all of a text is in a box. `measure` gives ems. */
export function fitText(text: string, box: Box, wanted: number, measure: (text: string) => number): Fitted {
  const pieceOf = (part: string): Piece => ({
    text: part,
    width: measure(part.trimEnd()),
    advance: measure(part),
  });
  const paragraphs = text
    .trimEnd()
    .split('\n')
    .map((paragraph) => paragraph.split(/(?<= )/).map(pieceOf));

  for (let size = wanted; ; size = Math.max(Math.floor(size * SHRINKAGE * 10) / 10, SMALLEST)) {
    const room = box.width / size;
    const isTooWide = ({ width }: Piece): boolean => width > room;
    if (size > LARGEST_TO_BREAK_WORDS && paragraphs.flat().some(isTooWide)) continue;
    const lines = paragraphs.flatMap((words) =>
      wrap(
        words.flatMap((word) => (isTooWide(word) ? word.text.split(/(?!\p{M})/u).map(pieceOf) : word)),
        room,
      ),
    );
    if (lines.length * LEADING * size <= box.height || size <= SMALLEST) return { size, lines };
  }
}
