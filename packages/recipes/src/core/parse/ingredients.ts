import type { Block, RichText } from '../richText';
import { flattenTables } from './ingredientTables';
import { bareText, hasContent, isLabel, type Line } from './lines';
import { isSentence } from './lineShapes';
import type { MarkdownReader } from './markdown';

export interface ReadGroup {
  heading?: string;
  ingredients: (RichText & { line: number })[];
  notes: Block[];
}

const isEmpty = ({ ingredients, notes }: ReadGroup): boolean => ingredients.length + notes.length === 0;
const hasNumber = (line: Line): boolean => /\p{N}/u.test(line.text);
const opensWithNumber = (line: Line): boolean => /^\p{N}/u.test(bareText(line.text));
const isWordy = (line: Line): boolean => !hasNumber(line) && line.text.split(' ').length > 9;

/** Joins each bullet with the lines that it wraps onto. */
function unwrap(lines: Line[]): Line[] {
  const joined: Line[] = [];
  for (const line of lines) {
    const previous = joined.at(-1);
    const isIndented = previous && line.indent > previous.indent;
    const runsOn =
      previous?.kind === 'item'
        ? isIndented || /^[\p{Ll}(]/u.test(line.text)
        : isIndented && !opensWithNumber(line);
    const canWrap = line.kind === 'text' && (previous?.kind === 'item' || previous?.kind === 'text');
    if (
      canWrap &&
      !isLabel(line) &&
      !isLabel(previous) &&
      (runsOn || (/[,(]$/.test(previous.text) && !opensWithNumber(line)))
    ) {
      previous.text += ` ${line.text}`;
      previous.raw += ` ${line.text}`;
    } else joined.push({ ...line });
  }
  return joined;
}

function isGroupHeading(line: Line, previous: Line | undefined, [next, afterNext]: Line[]): boolean {
  if (line.kind === 'heading') return true;
  if (!next || opensWithNumber(line) || (line.kind !== 'item' && line.kind !== 'text')) return false;
  const words = bareText(line.text);
  if (/^(?:for the [^,:\d]{1,40}|to (?:serve|finish|garnish|decorate))$/i.test(words)) return true;
  if (line.kind === 'text') {
    const isCapitals = /^[\p{Lu}\s&]{4,}$/u.test(words) && /\p{Ll}/u.test(next.text);
    return (
      isLabel(line) ||
      isCapitals ||
      (next.kind === 'item' && words.length < 50 && !/\]\(|\.$/.test(line.text))
    );
  }
  const isChild = (other: Line | undefined): boolean =>
    other?.kind === 'item' && other.indent > line.indent + 1;
  if (isChild(next))
    return isLabel(line) || (!hasNumber(line) && (opensWithNumber(next) || isChild(afterNext)));
  return (
    isLabel(line) &&
    !hasNumber(line) &&
    (/:\W*$/.test(line.text) || (opensWithNumber(next) && !(previous && isLabel(previous))))
  );
}

/** Reads a section of ingredients into its groups. */
export function readGroups(
  section: Line[],
  firstHeading: string | undefined,
  reader: MarkdownReader,
): ReadGroup[] {
  const lines = flattenTables(unwrap(section)).filter((line) => hasContent(line) && line.text);
  let group: ReadGroup = { heading: firstHeading, ingredients: [], notes: [] };
  const groups = [group];
  /** The bullet that heads the current group, whose children end where the indentation does. */
  let parent: Line | undefined;
  let isBulleted = false;
  const hasBullets = lines.some(({ kind }) => kind === 'item');

  function open(heading: string | undefined): void {
    const above =
      group.ingredients.length === 0 && (!group.heading || isEmpty(group)) ? groups.pop() : undefined;
    const joined = [above?.heading, heading].filter(Boolean).join(': ');
    group = { heading: joined || undefined, ingredients: [], notes: above?.notes ?? [] };
    groups.push(group);
    isBulleted = false;
  }

  lines.forEach((line, index) => {
    const next = lines[index + 1];
    if (isGroupHeading(line, lines[index - 1], lines.slice(index + 1, index + 3))) {
      open(reader.inline(line.text, line.number).text.replace(/\s?:$/, ''));
      parent = line.kind === 'item' && next && next.indent > line.indent ? line : undefined;
      return;
    }
    if (parent && line.indent <= parent.indent) {
      open(undefined);
      parent = undefined;
    }
    const content = reader.inline(line.text, line.number);
    const isProse =
      line.kind === 'text' &&
      !opensWithNumber(line) &&
      (isBulleted || isSentence(line) || next?.kind === 'item' || (hasBullets && isWordy(line)));
    if (isProse || line.kind === 'quote' || !content.text)
      group.notes.push(...reader.blocks([{ ...line, raw: line.raw.trim() }]));
    else group.ingredients.push({ ...content, line: line.number });
    isBulleted ||= line.kind === 'item';
  });
  // A last heading with nothing under it may be a remark in itself.
  return groups.filter((each) => !isEmpty(each) || (each.heading && each.heading !== firstHeading));
}
