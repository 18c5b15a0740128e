import type { Problem } from '../core/problem';
import { findCallouts } from './findCallouts';
import { frontMatterLength } from './findCode';
import { findComments } from './findComments';
import { findPrivateSections } from './findPrivateSections';
import { checkLimits } from './limits';
import { emptyLineIn, marksOf, quoteDepthOf, withoutQuoteMarks } from './lines';
import { isPrivateKind, mayBePrivate } from './privateKinds';

export interface HiddenText {
  /** Where it starts. */
  line: number;
  /** Markdown, without the marks that made it private. */
  text: string;
}

export interface Separated {
  /** What may be published. Each line has the number that it had in the source. */
  text: string;
  /** In the order of their lines. */
  hidden: HiddenText[];
  /** All are warnings. */
  problems: Problem[];
  /** The source is past a limit of size or depth, so `text` is empty and the file should be left out. */
  isRefused: boolean;
}

type Findings = Pick<Separated, 'hidden' | 'problems'>;

/** Holds a comment's place while callouts are sought, so that a line of comment does not end one. */
const GAP = '\ufdd1';
const FRONT_MATTER_END = /\n(---|\.\.\.)[ \t]*$/;

function warningFor(opener: string, closer: string): string | undefined {
  if (!closer) return `The "${opener}" here is never closed, so the rest of the file is left out.`;
  if (opener === '<%') return 'A Templater command is left out, because it runs only in Obsidian.';
  return /^<\w/.test(opener) ? `"${opener}" hides its text or may be private, so it is left out.` : undefined;
}

function cutComments(source: string, { hidden, problems }: Findings): string {
  const frontMatter = frontMatterLength(source);
  let [text, done, line] = ['', 0, 1];
  for (const { start, end, opener, closer } of findComments(source)) {
    const lineStart = source.lastIndexOf('\n', start) + 1;
    const opening = source.slice(lineStart, start);
    const kept = source.slice(done, start);
    line += kept.split('\n').length - 1;

    const inside = source.slice(start + opener.length, end - closer.length).split('\n');
    const own = inside.map((each, index) => (index ? withoutQuoteMarks(each, quoteDepthOf(opening)) : each));
    if (opener !== '<%') hidden.push({ line, text: own.join('\n').trim() });
    const message = warningFor(opener, closer);
    if (message) problems.push({ line, message, severity: 'warning' });

    const gaps = inside.map((_, index) => (index ? emptyLineIn(opening) : '') + GAP);
    const leavesFrontMatter = start < frontMatter && end >= frontMatter;
    if (leavesFrontMatter) {
      // Half a field may not be YAML, and the fields before it still need their closing line.
      const fields = source.slice(start, frontMatter);
      gaps[fields.split('\n').length - 1] = FRONT_MATTER_END.exec(fields)?.[1] ?? '';
    }
    text += kept;
    if (leavesFrontMatter) text = text.slice(0, text.lastIndexOf('\n') + 1);
    text += gaps.join('\n');
    [done, line] = [end, line + inside.length - 1];
  }
  return text + source.slice(done);
}

function cutCallouts(source: string, { hidden, problems }: Findings): string {
  const lines = source.split('\n');
  const found = findCallouts(source, (kind, metadata) => mayBePrivate(kind) || mayBePrivate(metadata));
  for (const { start, end, outerDepth, kind, title, body, isMalformed } of found) {
    const line = start + 1;
    hidden.push({ line, text: [title, body.join('\n')].join('\n\n').replaceAll(GAP, '').trim() });
    lines.fill(emptyLineIn(lines[start] ?? '', outerDepth), start, end);
    if (isPrivateKind(kind) && !isMalformed) continue;
    const message = isPrivateKind(kind)
      ? `A private callout is mistyped or never closed, so lines ${line} to ${end} are left out. Open it with "> [!${kind}]", and each of its lines with ">".`
      : `The callout "${kind}" may be private, so it is left out. Call it [!secret] if it is, or [!note] if it is not.`;
    problems.push({ line, message, severity: 'warning' });
  }
  return lines.join('\n');
}

function cutSections(source: string, { hidden, problems }: Findings): string {
  const lines = source.split('\n');
  for (const { start, end, title } of findPrivateSections(source)) {
    hidden.push({ line: start + 1, text: [title, '', ...lines.slice(start + 1, end)].join('\n').trim() });
    lines.fill('', start, end);
    const message = `The section "${title.trim()}" may be private, so it is left out. Put it in a [!secret] callout if it is, or give the file "publish: true" if it is not.`;
    problems.push({ line: start + 1, message, severity: 'warning' });
  }
  return lines.join('\n');
}

/** A line that held only a comment is left empty, inside the quote that it was in. */
function closeGaps(source: string): string {
  const lines = source.split('\n');
  for (const [index, line] of lines.entries()) {
    if (!line.includes(GAP)) continue;
    const marks = marksOf(line);
    const words = line.slice(marks.length).replaceAll(` ${GAP} `, ' ').replaceAll(GAP, '').trimStart();
    lines[index] = words ? marks + words : emptyLineIn(marks.includes('>') ? line : (lines[index - 1] ?? ''));
  }
  return lines.join('\n');
}

/**
 * Takes comments, private callouts and sections, hidden HTML and Templater's commands out of a whole Markdown
 * file, front matter included. When in doubt it leaves text out, and warns.
 */
export function separatePrivate(input: string): Separated {
  // A tool that adds front matter leaves the file's byte order mark behind it, where it would spoil a line.
  const source = input.replace(/\r\n?/g, '\n').replaceAll('\uFEFF', '');
  const refusal = checkLimits(source);
  if (refusal) return { text: '', hidden: [], problems: [refusal], isRefused: true };
  const findings: Findings = { hidden: [], problems: [] };
  const text = cutSections(closeGaps(cutCallouts(cutComments(source, findings), findings)), findings);
  const hidden = findings.hidden.filter((each) => each.text).sort((a, b) => a.line - b.line);
  return { text, hidden, problems: findings.problems, isRefused: false };
}
