import type { StepExtras } from '../recipe';
import { joinRichText, type Block, type RichText } from '../richText';
import { STEP_NUMBER } from './headings';
import { bareText, isLabel, type Line } from './lines';
import { isAside, looksLikeStep } from './lineShapes';
import type { MarkdownReader } from './markdown';
import { toParagraphs, type Paragraph } from './paragraphs';

export interface ReadStep {
  heading?: string;
  content: RichText;
  notes: Block[];
  line: number;
  uses?: StepExtras['uses'];
}

const PICTURES_ONLY = /^(?:\[?!\[[^\]]*\]\([^)]*\)(?:\]\([^)]*\))?\s*|!\[\[[^\]]*\]\]\s*|<img[^>]*>\s*)+$/;

function isIndentedUnder(line: Line, opener: Line | undefined): boolean {
  return !!opener && line.indent > opener.indent + 1;
}

/** A heading with nothing under it is a step in itself, as in "### 1. Mix well". */
function isSubHeading(line: Paragraph, next: Line | undefined, opener: Line | undefined): boolean {
  if (!next) return false;
  if (line.kind === 'heading') return next.kind !== 'heading' || (next.level ?? 0) > (line.level ?? 0);
  if (line.kind !== 'text' || line.lines.length > 1 || isIndentedUnder(line, opener)) return false;
  const words = bareText(line.text);
  const isSentence = words.endsWith('.') || (line.text.endsWith(':') && words.split(' ').length > 6);
  return /^step \d+$|^for the [\w\s]{1,30}$/i.test(words) || (isLabel(line) && !isSentence);
}

/** Pictures, tables, quotations, and paragraphs between numbered steps, whose numbers must not shift. */
function isNote(line: Paragraph, opener: Line | undefined): boolean {
  if (line.kind === 'row' || line.kind === 'quote' || PICTURES_ONLY.test(line.text)) return true;
  return line.kind === 'text' && !!opener?.isNumbered && !isIndentedUnder(line, opener);
}

/** A remark above step 1, which would make it step 2. */
function isPreamble(line: Paragraph, next: Line | undefined, opener: Line | undefined): boolean {
  return (
    !opener && line.kind === 'text' && !looksLikeStep(line) && !!next?.isNumbered && parseInt(next.raw) === 1
  );
}

function isPartOfStep(line: Line, opener: Line | undefined): boolean {
  const introducesList = opener?.isNumbered || (opener?.kind === 'text' && opener.text.endsWith(':'));
  return isIndentedUnder(line, opener) || (line.kind === 'item' && !line.isNumbered && !!introducesList);
}

/** Reads a section of the method into its steps. */
export function readSteps(
  section: Line[],
  firstHeading: string | undefined,
  reader: MarkdownReader,
): ReadStep[] {
  const paragraphs = toParagraphs(section);
  const steps: ReadStep[] = [];
  let heading = firstHeading;
  let earlyNotes: Block[] = [];
  /** The line that began the latest step, until a sub-heading comes. */
  let opener: Line | undefined;

  paragraphs.forEach((paragraph, index) => {
    const { kind, number, lines } = paragraph;
    const step = steps.at(-1);
    const text =
      kind === 'heading'
        ? paragraph.text.replace(STEP_NUMBER, '').replace(/^\d+[.)]\s+/, '')
        : paragraph.text;

    if (isSubHeading(paragraph, paragraphs[index + 1], opener)) {
      const name = reader.inline(text, number).text.replace(STEP_NUMBER, '').replace(/\s?:$/, '');
      heading = [heading, name].filter(Boolean).join(': ');
      opener = undefined;
    } else if (
      isNote(paragraph, opener) ||
      (step && isAside(paragraph) && !isIndentedUnder(paragraph, opener))
    ) {
      const unindented = lines.map((line) => ({ ...line, raw: line.raw.trim() }));
      (step?.notes ?? earlyNotes).push(...reader.blocks(unindented));
    } else if (isPreamble(paragraph, paragraphs[index + 1], opener)) {
      earlyNotes.push(...reader.blocks(lines));
    } else if (step && isPartOfStep(paragraph, opener)) {
      step.content = joinRichText(step.content, kind === 'item' ? '\n• ' : '\n', reader.inline(text, number));
    } else {
      const content = reader.inline(text, number);
      if (!content.text) return;
      steps.push({ heading, content, notes: earlyNotes, line: number });
      [heading, earlyNotes, opener] = [undefined, [], paragraph];
    }
  });

  // A last heading with only a picture or a remark under it.
  if (heading) steps.at(-1)?.notes.push({ type: 'paragraph', content: { text: heading } });
  return steps;
}
