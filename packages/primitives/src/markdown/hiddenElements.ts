import { mayBePrivate } from './privateKinds';

const PRIVATE_NAME = /^(secrets?|private|hidden|[gd]m-?(only|notes?)?)$/i;
const PRIVATE_SUMMARY =
  /^\s*<summary[^>]*>(<\w+>|\W)*(secrets?|[gd]m(['’]s)?([ -](only|notes?|secrets?))?)(<\/\w+>|\W)*<\/summary/i;
const HIDING = /\shidden(?![\w-])|display\s*:\s*none|visibility\s*:\s*hidden/i;

function isHidden(name: string, tag: string, after: string): boolean {
  const classes = /\sclass\s*=\s*("[^"]*"|'[^']*'|[^\s>]+)/i.exec(tag)?.[1] ?? '';
  // Only `<details>` can be folded, so a spoiler of any other kind would be in the open.
  const isUnfit = name === 'details' ? PRIVATE_SUMMARY.test(after) : /spoiler/i.test(name + classes);
  const withoutWords = tag.replace(/\s(?!style)[\w-]+\s*=\s*("[^"]*"|'[^']*')/gi, '');
  return isUnfit || HIDING.test(withoutWords) || mayBePrivate(classes);
}

/**
 * The closing tag of the HTML element that opens at `start`, if the element is hidden or marked as private.
 * Its index is -1 if it is never closed.
 */
export function closeOfHidden(source: string, start: number, tag: string): [string, number] | undefined {
  const name = /[\w-]+/.exec(tag)?.[0].toLowerCase() ?? '';
  const end = start + tag.length;
  const isMarked = isHidden(name, tag, source.slice(end, end + 200));
  if (!isMarked && !PRIVATE_NAME.test(name)) return undefined;
  if (/^(img|br|hr|input)$/.test(name) || tag.endsWith('/>')) return ['>', end - 1];
  const tags = new RegExp(`<(/?)${name}(?:\\s[^<>]*)?>`, 'gi');
  tags.lastIndex = end;
  for (let open = 1, match; (match = tags.exec(source));) {
    open += match[1] ? -1 : 1;
    if (open === 0) return [match[0], match.index];
  }
  // "<secret word>" may be prose.
  return isMarked ? [`</${name}>`, -1] : undefined;
}
