import type { Root } from 'hast';
import { fromHtml } from 'hast-util-from-html';
import { defaultSchema, sanitize, type Schema } from 'hast-util-sanitize';

export const PLAYERS = ['iframe', 'video', 'audio', 'source'];
/** These go with all that they hold. */
const STRIPPED = 'script style svg math template textarea select button object canvas noscript title'.split(
  ' ',
);
const CONTROLS = ['input', 'embed', 'link', 'meta'];
const TICK_BOX = /<input\s[^<>]*checkbox[^<>]*>/gi;
const KEPT = [
  ...(defaultSchema.tagNames ?? []).filter((name) => name !== 'input'),
  ...'u mark small cite center figure figcaption caption aside article header footer'.split(' '),
  ...PLAYERS,
];

const SCHEMA: Schema = {
  tagNames: KEPT,
  strip: STRIPPED,
  // Addresses are checked later, as those of Markdown's own links are.
  protocols: {},
  attributes: {
    '*': [
      'href',
      'src',
      'alt',
      'title',
      'width',
      'height',
      'align',
      'open',
      'start',
      'style',
      'className',
      'colSpan',
    ],
  },
};

const MAX_TAGS_OPEN = 200;
const NEEDS_NO_CLOSING = /^(br|hr|img|input|source|col|p|li|d[dt]|t[rdh]|option)$/i;

function isTooDeep(html: string): boolean {
  let open = 0;
  for (const [, slash, name = '', rest = ''] of html.matchAll(/<(\/?)([a-z][\w-]*)([^<>]*)/gi)) {
    const isEmptyShape = rest.endsWith('/') && !KEPT.includes(name.toLowerCase());
    if (!NEEDS_NO_CLOSING.test(name) && !isEmptyShape) open = Math.max(0, open + (slash ? -1 : 1));
    if (open > MAX_TAGS_OPEN) return true;
  }
  return false;
}

/** The safe part of some HTML, and the names of the elements that were left out. Nothing, if it is too deep. */
export function sanitise(html: string): { tree: Root; lost: string[] } | undefined {
  if (isTooDeep(html)) return undefined;
  const closed = new Set(Array.from(html.matchAll(/<\/([\w-]+)/g), ([, name]) => name?.toLowerCase()));
  const lost = new Set<string>();
  const ticked = html.replace(TICK_BOX, (box) => (/\schecked/i.test(box) ? '☑' : '☐'));
  const mended = ticked.replace(/<([a-z][\w-]*)(?=([^<>]*))/gi, (start, written: string, rest: string) => {
    const name = written.toLowerCase();
    if (CONTROLS.includes(name) || (STRIPPED.includes(name) && closed.has(name))) lost.add(name);
    // "<name of the king>" is prose.
    const isElement =
      KEPT.includes(name) ||
      lost.has(name) ||
      closed.has(name) ||
      (rest.includes('=') && !STRIPPED.includes(name));
    return isElement ? start : `&lt;${written}`;
  });
  return { tree: sanitize(fromHtml(mended, { fragment: true }), SCHEMA) as Root, lost: [...lost] };
}
