import { groupBy } from '@site/primitives/core';
import { plainText } from '../plainText';
import { rewrite } from '../rewrite';
import type { Entry, Inline, LoreDocument, Spot, WikiLinkNode } from '../tree';
import type { Backlink } from '../views';
import { linksIn, publicBlocks, runsOf, spotsOf } from '../walk';
import type { Resolver } from './resolver';

/** A link that was written outside a spoiler. */
export interface Mention {
  source: Spot;
  /** The text that holds the link. */
  run: Inline[];
  link: WikiLinkNode;
  to: Spot;
}

export interface Mentions {
  byEntry: Map<Entry, Mention[]>;
  byDocument: Map<LoreDocument, Mention[]>;
}

export function findMentions(pages: LoreDocument[], resolve: Resolver): Mentions {
  const mentionsIn = (source: Spot, run: Inline[]): Mention[] =>
    linksIn([{ type: 'paragraph', children: run }]).flatMap((link) => {
      if (link.type !== 'wikiLink' || link.from) return [];
      const found = resolve(link.target, source.document);
      return found.kind === 'entry' ? [{ source, run, link, to: found.spot }] : [];
    });
  const mentions = pages.flatMap(spotsOf).flatMap((source) =>
    publicBlocks(source.entry.blocks)
      .flatMap((block) => (block.type === 'embed' ? [linksIn([block])] : runsOf(block)))
      .flatMap((run) => mentionsIn(source, run)),
  );
  return {
    byEntry: groupBy(mentions, ({ source, to }) => (source.entry === to.entry ? [] : [to.entry])),
    byDocument: groupBy(mentions, ({ source, to }) => (source.document === to.document ? [] : [to.document])),
  };
}

/** How many characters are quoted on each side of a link. */
const REACH = 140;
const MARK = '\uffff';
/** The stop of "Dr." or "J." ends no sentence. */
const SENTENCE_END = /(?<=(?<!(?:^|\s)\p{Lu}\p{Ll}?)[.!?]["”’»)]?\s|[。！？])/u;

/** The sentence that holds a link. */
export function sentenceOf({ run, link }: Mention): Backlink['sentence'] {
  const marked = rewrite(run, (node) =>
    node.type === 'wikiLink' && node.target === link.target ? [MARK, ...node.children, MARK] : undefined,
  );
  const [start = '', words = '', ...rest] = plainText(marked).split(MARK);
  const before = (start + MARK).split(SENTENCE_END).at(-1)?.slice(0, -1) ?? '';
  const [after = ''] = rest.join('').split(SENTENCE_END);
  return [
    before.length > REACH ? before.slice(-REACH).replace(/^\S{0,20}\s|^[\udc00-\udfff]?/, '…') : before,
    words,
    after.length > REACH
      ? after.slice(0, REACH).replace(/\s\S{0,20}$|[\ud800-\udbff]?$/, '…')
      : after.trimEnd(),
  ];
}
