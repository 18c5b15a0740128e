import { decodeHTML } from 'entities';
import type { Nodes } from 'mdast';
import { anyOf } from '../anyOf';
import type { Mark, RichText } from '../richText';

/** What the text around some Markdown knows of the things that it refers to. */
export interface References {
  /** The address of a link that is not to the web, if it has one. */
  resolveLink: (href: string) => string | undefined;
  /** The addresses of `[text][name]`, by name. */
  definitions: Map<string, string>;
}

const TAG_NAME = anyOf({
  text: 'a|b|i|u|s|em|strong|span|small|su[bp]|font|mark|del|ins|kbd|code|abbr|label|input|br',
  blocks: 'p|div|center|[uo]l|li|details|summary|section|blockquote|hr|h[1-6]',
  tables: 'table|t[rdh]|thead|tbody',
  media: 'figure|figcaption|img|picture|source|video|audio|iframe',
});
// Anything else in angle brackets, such as <your favourite herb>, is the writer's text.
export const KNOWN_TAG = new RegExp(String.raw`</?${TAG_NAME}\b[^<>]*>`, 'gi');

const PICTURE_FILE = /\.(?:jpe?g|jfif|png|webp|avif|gif|svg|hei[cf]|tiff?|bmp)$/i;
/** Obsidian takes a picture's size and place from where its description would be. */
const PICTURE_LAYOUT = /(?:^|\|)\s*(?:\d+(?:x\d+)?|left|right|center)\s*(?=\||$)/g;

const MARK_KINDS = { strong: 'strong', highlight: 'strong', emphasis: 'em', delete: 'del' } as const;

function attribute(tag: string, name: string): string {
  return decodeHTML(new RegExp(`\\b${name}=["']([^"']*)`, 'i').exec(tag)?.[1] ?? '');
}

/** The little TeX that cooks write: degrees, fractions and sizes. */
export function fromTex(tex: string): string {
  return tex
    .replace(/\^?\{?\\(?:circ|degree)\b\}?/g, '°')
    .replace(/(\d?)\\[dt]?frac\{?(\d+?)\}?\{?(\d+)\}?/g, (_, whole, top, bottom) =>
      `${whole} ${top}/${bottom}`.trim(),
    )
    .replace(/\\times/g, '×')
    .replace(/\\(?:approx|sim)/g, '~')
    .replace(/\\[,;: ]/g, ' ')
    .replace(/\\[a-z]+\{([^{}]*)\}|\\(?=%)/g, '$1');
}

/** Turns a tree of inline nodes into text with its formatting beside it. */
export function flattenNodes(root: Nodes, { resolveLink, definitions }: References): RichText {
  let text = '';
  const marks: Mark[] = [];
  const pictures: NonNullable<RichText['pictures']> = [];

  function write(words: string): void {
    const spaced = words.replace(/\s+/g, ' ');
    text += /(?:^|\s)$/.test(text.slice(-1)) ? spaced.trimStart() : spaced;
  }

  function addPicture(src: string | undefined, alt: string | null | undefined): void {
    if (src) pictures.push({ src, alt: (alt ?? '').replace(PICTURE_LAYOUT, '').replace(/^\|/, '') });
  }

  function linkFrom(start: number, target = ''): void {
    const isOnWeb = /^(?:https?:\/\/|mailto:)/i.test(target);
    // A picture has no page to link to, so it is shown.
    if (!isOnWeb && PICTURE_FILE.test(target)) {
      if (!pictures.some(({ src }) => src === target) && text.length > start)
        addPicture(target, text.slice(start));
      return;
    }
    const href = isOnWeb ? target : target && text.length > start && resolveLink(target);
    if (href) marks.push({ kind: 'link', href, start, end: text.length });
  }

  function writeHtml(html: string): void {
    for (const [tag] of html.matchAll(/<img\b[^<>]*>/gi))
      addPicture(attribute(tag, 'src'), attribute(tag, 'alt'));
    write(decodeHTML(html.replace(KNOWN_TAG, (tag) => (/^<(?:br|\/t|\/li|\/p)/i.test(tag) ? ' ' : ''))));
    for (const [tag] of html.matchAll(/<(?:iframe|video|source)\b[^<>]*\bsrc=[^<>]*>/gi)) {
      write(' ');
      const start = text.length;
      write('Video');
      linkFrom(start, attribute(tag, 'src'));
    }
  }

  function visit(node: Nodes): void {
    const start = text.length;
    if ('children' in node) node.children.forEach(visit);
    switch (node.type) {
      case 'text':
        return write(node.value);
      case 'break':
        return write(' ');
      case 'html':
        return writeHtml(node.value);
      case 'tag':
        return write(`#${node.value}`);
      case 'inlineNote':
        return write(` (${node.value})`);
      case 'maths':
        return write(fromTex(node.value));
      case 'image':
        return addPicture(node.url, node.alt);
      case 'imageReference':
        return addPicture(definitions.get(node.identifier), node.alt);
      case 'link':
        return linkFrom(start, node.url);
      case 'linkReference':
        return linkFrom(start, definitions.get(node.identifier));
      case 'wikiLink': {
        const [file = '', part = ''] = node.target.split('#');
        if (node.isEmbed && PICTURE_FILE.test(file)) return addPicture(file, node.alias);
        write(node.alias ?? (file.replace(/^.*\/|\.md$/g, '') || part.replace(/^\^.*/, '')));
        return linkFrom(start, node.target);
      }
      case 'inlineCode':
        write(node.value);
        return void marks.push({ kind: 'code', start, end: text.length });
      case 'strong':
      case 'highlight':
      case 'emphasis':
      case 'delete':
        return void marks.push({ kind: MARK_KINDS[node.type], start, end: text.length });
    }
  }

  visit(root);
  return {
    text: text.trimEnd(),
    ...(marks.length > 0 && { marks }),
    ...(pictures.length > 0 && { pictures }),
  };
}
