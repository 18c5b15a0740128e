import { factsInText } from './factLines';
import { factNamed } from './facts';
import { toKey } from './frontMatter';
import { readHeading } from './headings';
import { hasContent, type Line } from './lines';

function isAboutServingsOrTime({ text, number }: Line): boolean {
  return !!factsInText(text, number) || !!factNamed(toKey(text));
}

/** The first heading, or else a short opening line, provided that it comes before the recipe proper. */
export function findTitleLine(lines: Line[]): Line | undefined {
  const end = lines.findIndex((line) => readHeading(line)?.isExact);
  const opening = (end < 0 ? lines : lines.slice(0, end)).filter(
    (line) => hasContent(line) && !isAboutServingsOrTime(line),
  );
  const first = opening.find(({ text }) => !/^\[?!\[|^<img/.test(text));
  const isShort = first?.kind === 'text' && first.text.length <= 80 && !/[.:]$|: /.test(first.text);
  return (
    opening.find(({ level }) => level === 1) ??
    opening.find(({ kind }) => kind === 'heading') ??
    (isShort ? first : undefined)
  );
}
