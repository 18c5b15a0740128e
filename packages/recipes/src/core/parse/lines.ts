import { anyOf } from '../anyOf';
import { withoutLinks } from './frontMatter';

/** A line of the file, sorted by what it looks like. What it means depends on the section. */
export interface Line {
  /** Counted from 1. */
  number: number;
  raw: string;
  kind: 'blank' | 'heading' | 'item' | 'text' | 'row' | 'quote' | 'rule' | 'fence';
  /** Still in Markdown, without the bullet, number or hashes. */
  text: string;
  indent: number;
  /** Of a heading. */
  level?: number;
  isNumbered?: boolean;
}

const BULLET = /^(?:[-*+]\s+|[•·▪▫◦‣⁃●○■□▢☐☑✓✔➤►→]\uFE0F?\s*|[–—]\s+|-(?=[\p{L}\p{N}])|\*(?=[^*]+$)|<li>)/u;
const NUMBER =
  /^(?:\d{1,3}(?:\\?[.)]{1,2}(?:\s+|$|(?=\p{L}))|\uFE0F?\u20E3\s*)|\(\d{1,2}\)\s+(?=\p{Lu})|(?:\(@\)|#\.)\s+)/u;
const TABLE_RULE = /^\|?(?:\s*:?-+:?\s*\|)+(?:\s*:?-+:?\s*)?$/;
const WRAPPER = /^(?:<\/?(?:ul|ol|div|details|section|figure|center|p|br)\b[^<>]*>\s*)+$|^:::$/i;
const PAGE_BUTTON = anyOf({
  scale: String.raw`[½\d./]+x|us customary\W+metric`,
  share: '(?:jump to|print|pin|save|rate) (?:recipe|video)',
  shop: 'select all ingredients|add (?:all |ingredients )?to shopping list',
  others: String.raw`(?:cook mode\s*)?prevent your screen from going dark|advertisement`,
});
/** The buttons that come along when a recipe is copied from a web page. */
const PAGE_BUTTONS = new RegExp(String.raw`^(?:${PAGE_BUTTON}(?:[\s·|]+|$)|1x2x3x)+$`, 'i');
/** What site generators have in place of a heading: a Hugo shortcode, a MkDocs tab, a fenced block. */
const BLOCK_OPENER =
  /^(?:\{\{[%<] ?|=== "|::: ?)(ingredients|method|directions|instructions|steps|notes)(?: ?[%>]\}\}|")?$/i;

export const isBlockOpener = (raw: string): boolean => BLOCK_OPENER.test(raw.trim());

export function readLine(raw: string, number: number): Line {
  const content = raw.trim();
  const indent = (/^\s*/.exec(raw)?.[0] ?? '').replaceAll('\t', '    ').length;
  const line = (kind: Line['kind'], text = content): Line => ({ number, raw, kind, text, indent });

  // Social media keep a line empty with a full stop.
  if (/^\.?$/.test(content) || WRAPPER.test(content) || PAGE_BUTTONS.test(content))
    return { ...line('blank'), raw: '' };
  if (/^(?:```|~~~)[\w\s-]*$/.test(content)) return line('fence');
  if (/^([-*_=])(?:\s*\1){2,}$/.test(content)) return line('rule');

  const hashes = /^#{1,6}(?=\s|\p{Lu}|$)/u.exec(content)?.[0];
  const isHashtags = /^#\S+ #\S/.test(content);
  if (hashes && !isHashtags) {
    const text = content.slice(hashes.length).replace(/\s(?:#+|\{#[\w-]+\})$/, '');
    return text.trim() ? { ...line('heading', text.trim()), level: hashes.length } : line('blank');
  }
  const tag = /^<h([1-6])[^<>]*>(.*)<\/h\1>$/i.exec(content);
  if (tag) return { ...line('heading', tag[2]), level: Number(tag[1]) };
  const block = BLOCK_OPENER.exec(content);
  if (block) return { ...line('heading', block[1]), level: 2 };

  const marker = NUMBER.exec(content) ?? BULLET.exec(content);
  if (marker || /^[-*+]$/.test(content)) {
    const text = content.slice(marker?.[0].length ?? 1).replace(/^(?:\[[ xX]?\](?!\()|[▢☐])\s*/, '');
    return { ...line('item', text), isNumbered: NUMBER.test(content) };
  }
  if (content.startsWith('>')) return line('quote');
  return line(content.startsWith('|') ? 'row' : 'text');
}

/** Splits the body into lines, with underlined headings and tables recognised. */
export function readLines(body: string, firstNumber: number): Line[] {
  const lines = body
    .replace(/[\u200B\uFEFF]|(?![\n\t])\p{Cc}/gu, '')
    .replace(/[\u00A0\u2009\u202F]/g, ' ')
    .split('\n')
    .map((raw, index) => readLine(raw, firstNumber + index));

  lines.forEach((line, index) => {
    const previous = lines[index - 1];
    const content = line.raw.trim();
    if (!previous) return;
    // A sentence that wraps just before "200. Then" does not start a list.
    if (
      line.isNumbered &&
      parseInt(content) >= 50 &&
      !(parseInt(previous.raw) >= 49) &&
      hasContent(previous)
    ) {
      Object.assign(line, { kind: 'text', text: content, isNumbered: false });
    }
    const standsAlone =
      lines[index - 2]?.kind !== 'text' && !(lines[index - 2]?.kind === 'item' && previous.indent > 0);
    if (
      previous.kind === 'text' &&
      /^(?:={2,}|-{2,})$/.test(content) &&
      standsAlone &&
      !/\.$/.test(previous.text)
    ) {
      Object.assign(previous, { kind: 'heading', level: content.startsWith('=') ? 1 : 2 });
      Object.assign(line, { kind: 'blank', raw: '' });
    } else if (
      content.includes('|') &&
      (previous.kind === 'row' || (TABLE_RULE.test(content) && previous.raw.includes('|')))
    ) {
      Object.assign(previous, { kind: 'row', text: previous.raw.trim() });
      Object.assign(line, { kind: 'row', text: content });
    }
  });
  return lines;
}

export function isTableRule(line: Line | undefined): boolean {
  return line?.kind === 'row' && TABLE_RULE.test(line.text);
}

export function cellsOf(row: Line): string[] {
  return row.text
    .replace(/^\||\|$/g, '')
    .split(/(?<!\\)\|/)
    .map((cell) => cell.trim());
}

/** The words of a line, with no emphasis, tags, leading emoji or closing colon: what a label is known by. */
export function bareText(markdown: string): string {
  return withoutLinks(markdown)
    .replace(/[*_`]|==|<\/?\w[^<>]*>|(?<!\S):[a-z_]+:/g, '')
    .replace(/^[^\p{L}\p{N}]+|[\s:：\\\p{Extended_Pictographic}\uFE0F-]{1,20}$/gu, '')
    .replace(/\s+/g, ' ');
}

/** A short line that is all bold, or ends in a colon: a heading in all but name. */
export function isLabel({ text }: Line): boolean {
  const isBold = /^(\*\*|__)(?:(?!\1).)+\1\s?(?:\([^()]*\))?:?$|^<(b|strong|u|summary)>.*<\/\2>:?$/i.test(
    text,
  );
  return text.length <= 80 && !text.startsWith('[^') && (isBold || /[:：][*_]*$/.test(text));
}

/** Whether the lines hold anything to read. */
export function hasContent({ kind }: Line): boolean {
  return kind !== 'blank' && kind !== 'rule' && kind !== 'fence';
}
