import { hasContent, isLabel, type Line } from './lines';

/** Lines of the method that belong together. It looks like its first line, with the text of them all. */
export interface Paragraph extends Line {
  lines: Line[];
}

const WRITTEN_NUMBER =
  /^[*_]{0,2}(?:[Ss](?:tep|TEP)\s?\d+\b[*_]{0,2}\s*[.:)–—-]?|\d{1,2}(?::(?!\d)|\s(?!Tbsp|Tsp|Cups?\b)(?=\p{Lu}\p{Ll})|\s?[-–]\s(?=\p{Lu})|\.(?=[*_])))[*_]{0,2}\s*/u;

/** "Step 2: Stir", "2 - Stir" and "2 Stir" are numbered steps too. */
function withStepNumber(line: Line): Line {
  const number = WRITTEN_NUMBER.exec(line.text)?.[0];
  const text = line.text.slice(number?.length);
  if (!number || !text || (line.kind !== 'text' && line.kind !== 'item')) return line;
  const opensBold = number.split('**').length % 2 === 0;
  return { ...line, kind: 'item', isNumbered: true, text: opensBold ? `**${text}` : text };
}

function continues(line: Line, previous: Line | undefined, opener: Line | undefined): boolean {
  if (!previous || !opener || !hasContent(previous)) return false;
  if (line.kind === 'row' || line.kind === 'quote') return previous.kind === line.kind;
  // A step's bold title stays on a line of its own.
  if (
    previous === opener &&
    opener.text.endsWith('**') &&
    isLabel(opener) &&
    !/:\W*$/.test(opener.text) &&
    line.indent > opener.indent + 1
  )
    return false;
  const isRunOn = line.kind === 'text' && (!isLabel(line) || /^\p{Ll}/u.test(line.text));
  return isRunOn && (opener.kind === 'item' || (opener.kind === 'text' && !isLabel(opener)));
}

/** Wrapped text breaks off in mid-sentence somewhere, or is a footnote. Other plain lines are a step each. */
function isWrapped(lines: Line[]): boolean {
  if (lines[0]?.text.startsWith('[^')) return true;
  // Someone who uses no capitals at all may still put each step on a line.
  const usesCapitals =
    !/^\p{Ll}/u.test(lines[0]?.text ?? '') || lines.some(({ text }) => /[.!?]$/.test(text));
  return lines.slice(0, -1).some(({ text }, index) => {
    const isNextCapital = /^[*_]*\p{Lu}/u.test(lines[index + 1]?.text ?? '');
    return !/[.!?:][*_)]*$/.test(text) && (text.length > 60 || (usesCapitals && !isNextCapital));
  });
}

export function toParagraphs(section: Line[]): Paragraph[] {
  const lines = section.map(withStepNumber);
  const runs: Line[][] = [];
  lines.forEach((line, index) => {
    if (continues(line, lines[index - 1], runs.at(-1)?.[0])) runs.at(-1)?.push(line);
    else if (hasContent(line)) runs.push([line]);
  });
  return runs
    .flatMap((run) =>
      run[0]?.kind === 'text' && run[0].indent < 2 && !isWrapped(run) ? run.map((line) => [line]) : [run],
    )
    .flatMap((run) => {
      const text = run.map((line) => line.text.replace(/\\$/, '')).join(' ');
      return run[0] ? { ...run[0], text, lines: run } : [];
    });
}
