const MARK = /[^\S\n]+|>|(?:[-+*]|\d{1,9}[.)])(?=\s|$)/y;

/** The indent, quote marks and list marks that a line opens with. */
export function marksOf(line: string): string {
  let end = 0;
  for (MARK.lastIndex = 0; MARK.test(line);) end = MARK.lastIndex;
  return line.slice(0, end);
}

export function quoteDepthOf(line: string): number {
  return marksOf(line).split('>').length - 1;
}

/** A line's marks up to and including its `depth`th `>`, or its last if it has fewer. */
function quoteMarksOf(line: string, depth = Infinity): string {
  const parts = marksOf(line).split('>').slice(0, -1).slice(0, depth);
  return parts.map((part) => `${part}>`).join('');
}

/** An empty line that keeps the outer `depth` quotes of this one open. */
export function emptyLineIn(line: string, depth?: number): string {
  return quoteMarksOf(line, depth).replace(/[^\s>]/g, ' ');
}

export function withoutQuoteMarks(line: string, depth: number): string {
  const marks = quoteMarksOf(line, depth);
  return marks ? line.slice(marks.length).replace(/^ /, '') : line;
}
