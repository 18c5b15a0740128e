import { factsInText } from './factLines';
import { factNamed } from './facts';
import { toKey } from './frontMatter';
import { readHeading } from './headings';
import { hasContent, type Line } from './lines';
import { looksLikeIngredient } from './lineShapes';

function isAboutServingsOrTime({ text, number }: Line): boolean {
  return !!factsInText(text, number) || !!factNamed(toKey(text));
}

/** Whether a heading opens a section. At the top of the file, "# Beef Tips" does not. */
function opensSection(line: Line, first: Line | undefined): boolean {
  const heading = readHeading(line);
  return !!heading?.isExact && !(heading.role === 'other' && line === first && line.level === 1);
}

/** The first heading, or else a short opening line, provided that it comes before the recipe proper. */
export function findTitleLine(lines: Line[]): Line | undefined {
  const top = lines.find(hasContent);
  const end = lines.findIndex((line) => opensSection(line, top));
  const opening = (end < 0 ? lines : lines.slice(0, end)).filter(
    (line) => hasContent(line) && !isAboutServingsOrTime(line),
  );
  const first = opening.find(({ text }) => !/^\[?!\[|^<img/.test(text));
  const next = first && lines[lines.indexOf(first) + 1];
  const runsOn = next?.kind === 'text' && ((first?.text.length ?? 0) > 50 || looksLikeIngredient(next));
  const isShort =
    first?.kind === 'text' && first.text.length <= 80 && !/[.:]$|: /.test(first.text) && !runsOn;
  return (
    opening.find(({ level }) => level === 1) ??
    opening.find(({ kind }) => kind === 'heading') ??
    (isShort ? first : undefined)
  );
}
