// What Hugo and Jekyll would have run. No rewrite here changes a line's number.
import { isBlockOpener } from './lines';

/** In Liquid and in Go. */
const COMMENT =
  /\{%-? ?comment ?-?%\}[^]*?(?:\{%-? ?endcomment ?-?%\}|$)|\{\{-? ?\/\*[^]*?(?:\*\/ ?-?\}\}|$)/g;
const TAG = /\{\{[<%]([^{}\n]*)[>%]\}\}|\{%([^{}\n]*)%\}/g;
const VARIABLE = /\{\{([^{}<%\n][^{}\n]*)\}\}/g;
/** Kramdown's `{: .note}`, and the places of a table of contents. */
const LAYOUT = /\{:[^{}\n]*\}|^\[TOC\]$/gim;

const quotedIn = (text: string, name = ''): string | undefined =>
  new RegExp(`${name}["']([^"']*)["']`).exec(text)?.[1];

/** What a tag or shortcode stands for, or nothing if that cannot be told. */
function readTag(tag: string): string | undefined {
  const [, name = '', rest = ''] = /^[-\s]*(\S*)\s*(.*)/.exec(tag.trimEnd()) ?? [];
  if (/^(?:ref|relref|link|post_url)$/.test(name)) return quotedIn(rest) ?? rest;
  const picture = /^(?:figure|img|image)$/.test(name) && (quotedIn(rest, 'src=') ?? quotedIn(rest));
  if (picture) return `![${quotedIn(rest, '(?:alt|caption)=') ?? ''}](<${picture}>)`;
  return /\w/.test(rest) ? undefined : '';
}

/** `{{ "/soup.jpg" | relative_url }}` is an address, `{{2}}` an amount to scale, and `{{title}}` a blank. */
function readVariable(_: string, inside: string): string {
  return /^\s*\d/.test(inside) ? inside.trim() : (/^\s*["']([^"']*)/.exec(inside)?.[1] ?? '');
}

/** Takes out a generator's instructions, keeps the pictures and links among them, and tells of the rest. */
export function withoutGeneratorSyntax(
  text: string,
  onLoss: (what: string, index: number) => void,
): string[] {
  return text
    .replace(COMMENT, (comment) => comment.replace(/[^\n]/g, ''))
    .split('\n')
    .map((line, index) => {
      if (isBlockOpener(line)) return line;
      return line
        .replace(TAG, (whole, shortcode?: string, liquid?: string) => {
          const meaning = readTag(shortcode ?? liquid ?? '');
          if (meaning === undefined) onLoss(whole, index);
          return meaning ?? '';
        })
        .replace(VARIABLE, readVariable)
        .replace(LAYOUT, '');
    });
}
