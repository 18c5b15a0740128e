import type { Problem } from '@site/primitives/core';
import { classifyLines, type Line } from '../../core/decklist/classifyLines';
import type { Decklist } from '../../core/decklist/decklist';
import { isPlainlyHeading } from '../../core/decklist/headings';

const HIDDEN_SPAN = /%%[^]*?(?:%%|$)|<!--[^]*?(?:-->|$)/g;
/** After a card. The second face of `Fire // Ice` starts with a capital, or else its first does not. */
const REMARK_AS_FACE = /^(.*\p{Lu}.*?) \/\/ ?\p{Ll}.*/gmu;
/** After a card, unless it is Deckstats' mark for a commander. */
const REMARK = / +(# (?!!Commander)|- (?![^([]*[)\]])).*/i;
const COMMENT = /^\s*(\/\/|#)/;
const CREDIT = /^[/#\s]*(author|creator|format|source|date) ?:/i;
const MAX_CATEGORY_WORDS = 3;

/** A list less what is marked as hidden. Lines keep their numbers, and no new blank line splits a board. */
export function withoutHiddenText(source: string): string {
  const lines = source.split('\n');
  return source
    .replace(HIDDEN_SPAN, (span) => span.replace(/[^\n]/g, ''))
    .replace(REMARK_AS_FACE, (line, card: string) => (COMMENT.test(line) ? line : card))
    .split('\n')
    .map((line, index) => (line.trim() || !lines[index]?.trim() ? line : '//'))
    .join('\n');
}

export function unclosedComment(source: string): Problem[] {
  const open = [...source.matchAll(HIDDEN_SPAN)].find(([span]) => !/^%%[^]*%%$|-->$/.test(span));
  const message = 'This comment is never closed, so the rest of the list is left out.';
  return open ? [{ line: source.slice(0, open.index).split('\n').length, message }] : [];
}

/** A comment is a category only if it is a few words, straight above a card. */
function isCategory(label: string, next: Line | undefined): boolean {
  return next?.kind === 'card' && label.split(' ').length <= MAX_CATEGORY_WORDS && !/[.!?]/.test(label);
}

/** A text list as visitors may read it: its cards, headings, title and credits, and none of the owner's notes. */
export function publicText(source: string, { problems }: Decklist): string {
  const lines = classifyLines(source);
  const unread = new Set(problems.flatMap(({ line, severity }) => (severity ? [] : line - 1)));
  return source
    .split('\n')
    .flatMap((text, index) => {
      const line = lines[index];
      if (unread.has(index)) return [];
      if (line?.kind === 'card')
        return text.replace(REMARK, (remark, _, at: number) => (at > 4 ? '' : remark));
      if (!COMMENT.test(text) || CREDIT.test(text) || line?.kind === 'title') return text;
      const label = line?.kind === 'heading' ? line.text : '';
      return label && (isPlainlyHeading(label) || isCategory(label, lines[index + 1])) ? text : [];
    })
    .join('\n');
}
