import type { Block, RichText } from '../richText';
import { STEP_NUMBER } from './headings';
import { bareText, hasContent, isLabel, type Line } from './lines';
import { joinRichText, type MarkdownReader } from './markdown';

export interface ReadStep {
  heading?: string;
  content: RichText;
  notes: Block[];
}

/** "Step 2: Stir" and "2 - Stir" are numbered steps too. */
function withStepNumber(line: Line): Line {
  const number =
    /^[*_]{0,2}(?:[Ss](?:tep|TEP)\s?\d+\b[*_]{0,2}\s*[.:)–—-]?|\d{1,2}(?::|\s?[-–]\s(?=\p{Lu})|\.(?=[*_])))[*_]{0,2}\s*/u.exec(
      line.text,
    )?.[0];
  const text = line.text.slice(number?.length);
  const isBalanced = (number?.split('**').length ?? 0) % 2 === 1;
  if (!number || !text || (line.kind !== 'text' && line.kind !== 'item')) return line;
  return { ...line, kind: 'item', isNumbered: true, text: isBalanced ? text : `**${text}` };
}

/** Runs of lines that belong together: a bullet and its wrapped lines, a paragraph, a table or a quotation. */
function toParagraphs(lines: Line[]): Line[][] {
  const paragraphs: Line[][] = [];
  lines.forEach((line, index) => {
    const previous = lines[index - 1];
    const opener = paragraphs.at(-1)?.[0];
    if (!hasContent(line)) return;
    const isRunOn = line.kind === 'text' && (!isLabel(line) || /^\p{Ll}/u.test(line.text));
    const continues =
      line.kind === 'row' || line.kind === 'quote'
        ? previous?.kind === line.kind
        : isRunOn &&
          previous &&
          hasContent(previous) &&
          (opener?.kind === 'item' || (opener?.kind === 'text' && !isLabel(opener)));
    if (continues) paragraphs.at(-1)?.push(line);
    else paragraphs.push([line]);
  });
  return paragraphs;
}

/** Plain lines are a step each, unless one breaks off in mid-sentence, as wrapped text does. */
function splitPlainLines(paragraph: Line[]): Line[][] {
  const isWrapped = paragraph.some(
    ({ text }, index) =>
      index < paragraph.length - 1 &&
      !/[.!?:][*_)]*$/.test(text) &&
      (text.length > 60 || !/^[*_]*\p{Lu}/u.test(paragraph[index + 1]?.text ?? '')),
  );
  return paragraph[0]?.kind === 'text' && paragraph[0].indent < 2 && !isWrapped
    ? paragraph.map((line) => [line])
    : [paragraph];
}

/** Reads a section of the method into its steps. */
export function readSteps(
  section: Line[],
  firstHeading: string | undefined,
  reader: MarkdownReader,
): ReadStep[] {
  const paragraphs = toParagraphs(section.map(withStepNumber)).flatMap(splitPlainLines);
  const steps: ReadStep[] = [];
  let heading = firstHeading;
  let earlyNotes: Block[] = [];
  /** The line that began the latest step, until a sub-heading comes. */
  let opener: Line | undefined;

  paragraphs.forEach((paragraph, index) => {
    const [line] = paragraph;
    if (!line) return;
    const next = paragraphs[index + 1]?.[0];
    const step = steps.at(-1);
    const read = (): RichText =>
      reader.inline(paragraph.map(({ text }) => text.replace(/\\$/, '')).join(' '), line.number);
    const words = bareText(line.text);
    const isIndented = !!opener && line.indent > opener.indent + 1;
    const isTitle =
      paragraph.length === 1 &&
      next &&
      !isIndented &&
      line.kind === 'text' &&
      (/^step \d+$|^for the [\w\s]{1,30}$/i.test(words) ||
        (isLabel(line) && (words.split(' ').length <= 6 || !line.text.endsWith(':')) && !/\.$/.test(words)));

    // A numbered heading with nothing under it is the step itself.
    if (
      (line.kind === 'heading' &&
        next &&
        (next.kind !== 'heading' || (next.level ?? 0) > (line.level ?? 0))) ||
      isTitle
    ) {
      const name = read().text.replace(STEP_NUMBER, '').replace(/\s?:$/, '');
      heading = [heading, name].filter(Boolean).join(': ') || undefined;
      opener = undefined;
      return;
    }

    const isPicture =
      /^(?:\[?!\[[^\]]*\]\([^)]*\)(?:\]\([^)]*\))?\s*|<img[^>]*>\s*)+$/.test(line.text) &&
      paragraph.length === 1;
    const isRemark = line.kind === 'text' && !isIndented && opener?.kind === 'item' && opener.isNumbered;
    if (isPicture || isRemark || line.kind === 'row' || line.kind === 'quote') {
      (step?.notes ?? earlyNotes).push(
        ...reader.blocks(paragraph.map((part) => ({ ...part, raw: part.raw.trim() }))),
      );
      return;
    }

    const isSubItem =
      line.kind === 'item' &&
      !line.isNumbered &&
      !!opener &&
      (opener.isNumbered || (opener.kind === 'text' && opener.text.endsWith(':')));
    const content = read();
    if (step && (isIndented || isSubItem)) {
      step.content = joinRichText(step.content, line.kind === 'item' ? '\n• ' : '\n', content);
    } else if (content.text) {
      steps.push({ heading, content, notes: earlyNotes });
      [heading, earlyNotes, opener] = [undefined, [], line];
    }
  });
  return steps;
}
