import { posix } from 'node:path';
import { decodeLeniently, type Part } from '@site/primitives/core';
import { PICTURE_EXTENSIONS, type ProseOptions, type SiteBuilder } from '@site/primitives/node';
import { plainText } from '../../core/plainText';
import { rewrite, type TreeNode } from '../../core/rewrite';
import type { Block, EmbedNode, Inline, LoreDocument, PartNode, WikiLinkNode } from '../../core/tree';
import { blocksOf, linksIn } from '../../core/walk';
import type { Wiki } from '../../core/wiki';
import { followLink } from '../checkLinks';

/** What a browser shows or plays, and that cannot run as a page of the site. */
const SERVED_AS_THEY_ARE = ['pdf', 'mp3', 'ogg', 'wav', 'm4a', 'flac', 'mp4', 'webm', 'mov'];
/** Built after the site, so the site does not know of it. */
const WORKSHOP = /^\/storybook(\/|$)/;

interface SettleOptions extends Pick<ProseOptions, 'partFor'> {
  /** The path of the document's own page, if it has one. */
  path?: string;
  /** A plain page may also name any page of the site, a card or a deck. @default false */
  isPlainPage?: boolean;
  /** Whether every section has collected, so that the site's paths can be checked. @default true */
  isSiteKnown?: boolean;
}

/** Serves a file that a link names. Returns its address from the site's root. */
async function serveFile(site: SiteBuilder, path: string): Promise<string | undefined> {
  const file = site.content.find(path);
  let href: string | undefined;
  if (file && PICTURE_EXTENSIONS.includes(file.extension)) href = (await site.pictures.addWhole(file))?.src;
  if (file && SERVED_AS_THEY_ARE.includes(file.extension)) {
    const bytes = file.read();
    href = site.addAsset({ path: `/files/${file.path}`, bytes: () => bytes });
  }
  return href?.slice(site.href('/').length - 1);
}

/** The address from the site's root, as the site spells it, of what is served at one such as `/recipes/samosas#method`. */
function findOnSite(site: SiteBuilder, address: string): string | undefined {
  const [, written = '', suffix = ''] = /^([^?#]*)(.*)$/s.exec(address) ?? [];
  const path = decodeLeniently(written).replace(/(?<=.)(\/|\/index\.html|\.html)$/, '');
  const found = path === '/' || WORKSHOP.test(path) ? path : site.serves(path);
  return found && site.href(found).slice(site.href('/').length - 1) + suffix;
}

function isWithheld({ content }: SiteBuilder, address: string): boolean {
  const { name } = posix.parse(decodeLeniently(address.replace(/[?#].*/s, '')).toLowerCase());
  return content.withheld('').some((file) => file.name.toLowerCase() === name);
}

/**
 * Leads each link that leaves the lore to its file, its page of the site or another section's part, and warns
 * of every link that leads nowhere. The document is changed in place.
 */
export async function settleLinks(
  site: SiteBuilder,
  document: LoreDocument,
  wiki: Wiki,
  { path = '/', isPlainPage = false, isSiteKnown = true, partFor }: SettleOptions,
): Promise<void> {
  const files = new Map<string, string | undefined>();
  for (const link of linksIn(blocksOf(document))) {
    const found = link.type === 'wikiLink' ? wiki.resolve(link, document) : undefined;
    if (found?.kind === 'file') files.set(found.path, await serveFile(site, found.path));
  }

  function warn({ line = 1, from }: { line?: number; from?: string }, kind: string, message: string): void {
    // Embedded text is checked in its own note.
    if (!from) site.report(document, [{ line, message, kind, severity: 'warning' }]);
  }

  const askFor = (kind: string, text: string, line: number): Part | undefined =>
    isPlainPage ? site.offers.embed?.({ kind, text, from: document, line }) : undefined;

  function findPart({ type, target, line, children }: WikiLinkNode | EmbedNode): PartNode | undefined {
    const [, prefix, name = target] = /^(card|deck):\s*(.+)$/i.exec(target) ?? [];
    const kind = prefix?.toLowerCase() ?? (type === 'embed' ? 'file' : 'link');
    const words = plainText(children);
    const text = words === target ? name : words;
    const isDeck = kind === 'deck' || kind === 'file';
    // A deck cannot stand inside a sentence.
    if (isDeck && type !== 'embed') return undefined;
    const part = askFor(kind, isDeck || text === name ? name : `${name}|${text}`, line);
    return part && { type: 'part', part, text };
  }

  /** What no note has filled is a deck or a card, or else is shown as the link that it holds. */
  function settleEmbed(node: TreeNode): Block[] | undefined {
    if (node.type === 'codeBlock' && /^deck(list)?$/.test(node.language ?? '')) {
      const part = askFor('deck', node.text, node.line ?? 1);
      return part && [{ type: 'part', part, text: node.text }];
    }
    if (node.type !== 'embed' || node.blocks) return undefined;
    const { kind } = wiki.resolve(node, document);
    const part = kind === 'none' || kind === 'file' ? findPart(node) : undefined;
    if (part) return [part];
    return kind === 'entry' || kind === 'file' ? [{ type: 'paragraph', children: node.children }] : undefined;
  }

  function settleWikiLink(link: WikiLinkNode): Inline[] | undefined {
    const { target, line, children } = link;
    const found = wiki.resolve(link, document);
    if (partFor && !link.from) {
      const shown = plainText(children);
      // What seemed a folder, and so was not shown, may be half of a name.
      const words = target.endsWith(`/${shown}`) ? target : shown;
      const onSite = findOnSite(site, posix.resolve(posix.dirname(path), target));
      const isTaken = found.kind !== 'none' || Boolean(onSite) || isWithheld(site, target);
      const part = partFor({ target, words, line, isTaken });
      if (part) return [{ type: 'part', part, text: words.replace(/^card:\s*/i, '') }];
    }
    if (found.kind === 'file') {
      const href = files.get(found.path);
      if (href)
        return [{ type: 'link', href: href + (found.fragment && `#${found.fragment}`), line, children }];
      warn(
        link,
        'link to a file',
        `[[${target}]] is plain text, as only readable pictures, PDFs, sounds and films are published.`,
      );
      return children;
    }
    if (found.kind === 'none' && (isPlainPage || /^\.{0,2}\//.test(target))) {
      const href = findOnSite(site, posix.resolve(posix.dirname(path), target));
      if (href) return [{ type: 'link', href, line, children }];
      const part = findPart(link);
      if (part) return [part];
      if (isWithheld(site, target.replace(/^deck:\s*/i, ''))) return undefined;
    }
    if (!link.from) site.report(document, followLink(link, wiki, document).problems);
    return undefined;
  }

  function settle(node: TreeNode): Inline[] | undefined {
    if (node.type === 'wikiLink') return settleWikiLink(node);
    if (node.type !== 'link' || !node.href.startsWith('/') || !isSiteKnown) return undefined;
    const href = findOnSite(site, node.href);
    if (href) return [{ ...node, href }];
    // It may be a path from the vault's root.
    const { line = 1, from, children } = node;
    const asWikiLink: WikiLinkNode = {
      type: 'wikiLink',
      target: decodeLeniently(node.href),
      line,
      from,
      children,
    };
    const isInVault = wiki.resolve(asWikiLink, document).kind !== 'none';
    if (isInVault) return settleWikiLink(asWikiLink) ?? [asWikiLink];
    if (!isWithheld(site, node.href))
      warn(node, 'link to no page', `The site has no ${node.href}, so this link is plain text.`);
    return children;
  }

  for (const entry of document.entries) Object.assign(entry, rewrite(rewrite(entry, settleEmbed), settle));
}
