// Links, pictures and embeds, in Markdown's spelling and in Obsidian's.
import { posix } from 'node:path';
import { PICTURE_EXTENSIONS } from '@site/primitives/node';
import type { Image, ImageReference, Node, PhrasingContent } from 'mdast';
import { plainText } from '../../core/plainText';
import type { EmbedNode, Inline, PictureNode, WikiLinkNode } from '../../core/tree';
import { lineOf, warn, type Reading } from './reading';

const SAFE_PROTOCOLS = ['http:', 'https:', 'mailto:', 'tel:'];
const ELSEWHERE = /^([a-z][a-z\d+.-]*:|\/\/)/i;
const ATTACHMENT = /^(pdf|mp3|wav|m4a|ogg|flac|3gp|webm|mp4|ogv|mov|mkv|canvas|base|bmp|tiff?|heic)$/;

export type WikiLinkSyntax = Extract<PhrasingContent, { type: 'wikiLink' }>;

/** An address as its author meant it, whether or not it was percent-encoded. */
function decodeAddress(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}

/** The last heading of a target, or else its file's name. */
function shownFor(target: string): string {
  const [path = '', ...headings] = target.split('#').map((part) => part.trim());
  // "AC/DC" and "Life / Death" are names, and no paths.
  // `Fire // Ice` is one name.
  const name = path.includes(' // ')
    ? path
    : path.replace(/^(\.*\/|.*[^\s/]{3}\/(?=\S)|.*\/.*\/)+/, '').replace(/\.md$/i, '');
  const isHeading = (part: string): boolean => part !== '' && !/^(\^|(page|height)=)/.test(part);
  return headings.findLast(isHeading) ?? (name || target.replace(/^#\^/, ''));
}

export function readWikiLink(node: Node, target: string, alias?: string): WikiLinkNode {
  return { type: 'wikiLink', target, line: lineOf(node), children: [alias ?? shownFor(target)] };
}

export function readLink(node: Node, url: string, run: Inline[], reading: Reading): Inline[] {
  // The URL parser sees through the tabs, spaces and capitals that can disguise a protocol.
  const base = 'https://site.invalid';
  const parsed = url && URL.canParse(url, base) ? new URL(url, base) : undefined;
  if (!parsed || !SAFE_PROTOCOLS.includes(parsed.protocol)) {
    warn(
      reading,
      node,
      `"${url.slice(0, 100)}" is not a web, mail or telephone address, so the link is shown as plain text.`,
    );
    return run;
  }
  const isFile = parsed.origin === base && (!/^[/?]/.test(url) || /\.md(#|$)/i.test(url));
  const target = decodeAddress(url);
  const name = isFile ? shownFor(target) : url.replace(/^.*?\/\/(www\.)?|[?#].*/g, '');
  const named = run.map((each) =>
    typeof each === 'object' && each.type === 'picture' ? { ...each, alt: each.alt || name } : each,
  );
  const children = plainText(run).trim() || run.some((each) => typeof each === 'object') ? named : [name];
  const line = lineOf(node);
  return [
    isFile
      ? { type: 'wikiLink', target, line, children }
      : { type: 'link', href: url.replace(/^\/\//, 'https://'), line, children },
  ];
}

/** `A grey tower|right|320x200` */
function readOptions(label: string): Pick<PictureNode, 'alt' | 'width' | 'height' | 'side'> {
  const options: ReturnType<typeof readOptions> = { alt: '' };
  const words = label.split('|').filter((part) => {
    const [, width, height] = /^\s*([1-9]\d{0,3})(?:x([1-9]\d{0,3}))?\s*$/.exec(part) ?? [];
    const side = /^\s*(left|right|cent(?:er|re))\s*$/.exec(part)?.[1];
    if (width) options.width = Number(width);
    if (height) options.height = Number(height);
    if (side === 'left' || side === 'right') options.side = side;
    return !width && !side;
  });
  return { ...options, alt: words.join('|').trim() };
}

/** What `![[…]]` or `![…](…)` shows. What cannot be shown is linked to. */
export function readShown(
  node: Image | ImageReference | WikiLinkSyntax,
  reading: Reading,
): (Inline | EmbedNode)[] {
  const isWiki = node.type === 'wikiLink';
  const { url = '', title } =
    (isWiki
      ? { url: node.target, title: null }
      : node.type === 'image'
        ? node
        : reading.definitions.get(node.identifier)) ?? {};
  const { alt, ...options } = readOptions((isWiki ? node.alias : node.alt) ?? '');
  if (isWiki ? /^https?:/i.test(url) : ELSEWHERE.test(url) || !url) {
    if (/^(https?:)?\/\//i.test(url)) {
      warn(
        reading,
        node,
        'What is on another site is linked to, not shown. To show a picture, save it beside the note.',
      );
    }
    return readLink(node, url, [alt], reading);
  }

  const target = isWiki ? url : decodeAddress(url);
  const written = target.replace(/(\.\w+)[#?].*/, '$1').replaceAll('\\', '/');
  const extension = posix.extname(written).slice(1).toLowerCase();
  const link = readWikiLink(node, target, alt || undefined);
  if (ATTACHMENT.test(extension)) return [link];
  const isNote = extension === 'md' || ((isWiki || !extension) && !PICTURE_EXTENSIONS.includes(extension));
  if (isNote) return [{ ...link, type: 'embed', children: [link] }];
  const path = posix.join(written.startsWith('/') ? '.' : posix.dirname(reading.path), written);
  return [
    { type: 'picture', path, written, alt, ...(title && { caption: title }), ...options, line: lineOf(node) },
  ];
}
