import { findCode, isWithin, type Span } from './findCode';
import { closeOfHidden } from './hiddenElements';

export interface Comment extends Span {
  opener: string;
  /** Empty if it is never closed. */
  closer: string;
}

const CLOSERS: Record<string, string> = { '%%': '%%', '<!--': '-->', '<%': '%>' };
const MAX_REREADINGS = 10;

/** Whether the `%%` that ends a long comment looks more like the start of another. */
function endsInDoubt({ start, end, closer }: Comment, source: string): boolean {
  const text = source.slice(start, end);
  if (closer !== '%%' || !text.includes('\n')) return false;
  const after = source.slice(end);
  return /^.*%%/.test(after) || (/\n\s*\n\s*%%$/.test(text) && /^[ \t]*\n?\S/.test(after));
}

/** `%% comments %%`, `<!-- comments -->`, Templater's `<% commands %>` and hidden HTML, outside code. */
export function findComments(source: string): Comment[] {
  const openers = /%%|<!--|<%(?!%)|<[a-z][\w-]*(?:\s(?:[^<>%]|%(?!%))*)?>/gi;
  const comments: Comment[] = [];
  let code: Span[] | undefined;
  let rereadings = 0;

  for (let match; (match = openers.exec(source));) {
    const { 0: opener, index: start } = match;
    const mark = CLOSERS[opener];
    const close = mark
      ? ([mark, source.indexOf(mark, start + 2)] as const)
      : closeOfHidden(source, start, opener);
    if (!close || isWithin((code ??= findCode(source)), start)) continue;
    const [closer, closerStart] = close;

    if (closerStart < 0 || rereadings > MAX_REREADINGS) {
      // The mark that lacks a partner may be an earlier one, which has turned every later comment inside out.
      const first = comments.find((comment) => comment.opener === opener && endsInDoubt(comment, source));
      const rest = { start: first?.start ?? start, end: source.length, opener, closer: '' };
      return [...comments.filter(({ end }) => end <= rest.start), rest];
    }

    const end = closerStart + closer.length;
    comments.push({ start, end, opener, closer });
    openers.lastIndex = end;
    // A stray backtick in a comment starts no code after it.
    if (code.some((span) => start < span.start && span.start < end && end < span.end)) {
      const pieces = comments.map((each, index) => {
        const inside = source.slice(each.start, each.end).replace(/[`~]/g, '.');
        return source.slice(comments[index - 1]?.end ?? 0, each.start) + inside;
      });
      code = findCode(pieces.join('') + source.slice(end));
      rereadings++;
    }
  }
  return comments;
}
