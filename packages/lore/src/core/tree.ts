// The one tree that Markdown is parsed to. React and Typst both draw it, and it travels as JSON.
import type { Part } from '@site/primitives/core';
import type { Roll, TableResult } from './dice/types';

interface Written {
  line: number;
  /** The path of the note that it was written in, if it is embedded in another. */
  from?: string;
}

export interface WikiLinkNode extends Written {
  type: 'wikiLink';
  /** A title, alias or path, and then any `#Heading` or `#^block`. */
  target: string;
  children: Inline[];
}

export interface PictureNode extends Written {
  type: 'picture';
  /** From the content folder, were it beside the note. */
  path: string;
  /** Its name or path as it was typed. */
  written?: string;
  alt: string;
  caption?: string;
  /** In pixels. */
  width?: number;
  height?: number;
  side?: 'left' | 'right';
}

/** An element of MathML. */
export interface MathsElement {
  name: string;
  attributes: Record<string, string>;
  children: (MathsElement | string)[];
}

/** Another section's screen. `text` stands for it in search, in books and where it cannot be drawn. */
export interface PartNode {
  type: 'part';
  part: Part;
  text: string;
}

export type Style =
  | 'strong'
  | 'emphasis'
  | 'strike'
  | 'highlight'
  | 'underline'
  | 'superscript'
  | 'subscript'
  | 'small'
  | 'key';

export type Inline =
  | string
  | WikiLinkNode
  | PictureNode
  | PartNode
  | { type: Style; children: Inline[] }
  | ({ type: 'link'; href: string; children: Inline[] } & Partial<Written>)
  | { type: 'code'; text: string }
  /** Only a page's text has these. `span` is the part of `text` that is not punctuation. */
  | { type: 'roll'; text: string; span: [start: number, end: number]; roll: Roll }
  | { type: 'tag'; name: string }
  | { type: 'task'; isDone: boolean }
  /** The first mark of each footnote is the one that it leads back to. */
  | { type: 'footnoteMark'; id: string; number: number; isFirst: boolean }
  | { type: 'maths'; text: string; isDisplay: boolean; elements: MathsElement['children'] }
  | { type: 'break' };

export interface EventNode {
  type: 'event';
  id: string;
  year: number;
  /** The code of one of the world's eras. */
  era: string;
  children: Inline[];
}

/** Obsidian's kinds of callout, beside the plain note and the quotation. */
export type Look =
  | 'abstract'
  | 'info'
  | 'todo'
  | 'tip'
  | 'success'
  | 'question'
  | 'warning'
  | 'failure'
  | 'danger'
  | 'bug'
  | 'example';

export interface CalloutNode {
  type: 'callout';
  /** There is `private` text in the tree only when the owner has asked to see it. */
  kind: 'spoiler' | 'private' | 'note' | 'read' | 'statblock' | 'quote';
  look?: Look;
  title: string;
  /** The title with its links and styles, if it has any. */
  titleRun?: Inline[];
  /** How it starts, if it can be folded. A spoiler always starts closed. */
  fold?: 'open' | 'closed';
  side?: 'left' | 'right';
  blocks: Block[];
}

export interface TableNode {
  type: 'table';
  align: ('left' | 'center' | 'right')[];
  head: Inline[][];
  rows: Inline[][][];
  /** On a page, if it can be rolled on. */
  dice?: { formula: string; results: TableResult[] };
}

export interface Fact {
  label: string;
  value: Inline[];
}

/** A note, section or block shown inside another. `children` is the link to it. */
export interface EmbedNode extends Written {
  type: 'embed';
  target: string;
  children: Inline[];
  /** Missing until it is expanded, and empty if only the link is shown. */
  blocks?: Block[];
}

export interface Footnote {
  id: string;
  number: number;
  blocks: Block[];
}

export type Block = (
  | PictureNode
  | EventNode
  | CalloutNode
  | TableNode
  | EmbedNode
  | PartNode
  /** A byline holds the links, tags and pictures of the heading above it. */
  | { type: 'paragraph'; children: Inline[]; isCentred?: boolean; isByline?: boolean }
  /** A heading that starts no entry: a very deep one, or one inside a callout or list. */
  | { type: 'subheading'; children: Inline[]; isCentred?: boolean }
  | { type: 'list'; start?: number; items: Block[][] }
  | { type: 'facts'; facts: Fact[] }
  | { type: 'codeBlock'; text: string; language?: string; line?: number }
  /** They end the entry or spoiler that first refers to them. */
  | { type: 'footnotes'; notes: Footnote[] }
  | { type: 'rule' }
) & {
  /** Its id in links and on the page, such as `^toll`. */
  anchor?: string;
};

/** A heading and the text up to the next one: the thing that links, pins and search results lead to. */
export interface Entry {
  /** The fragment of its address. Empty for the entry that opens a document. */
  id: string;
  depth: 1 | 2 | 3 | 4;
  /** Its heading is a `#`, which is shown as a `##` but holds those that follow. */
  isOuter?: boolean;
  title: string;
  aliases: string[];
  emblem?: PictureNode;
  blocks: Block[];
}

/** A lore page or a chapter of a book. */
export interface LoreDocument {
  /** From the content folder: `lore/Faith.md`. */
  path: string;
  /** `Faith` */
  name: string;
  title: string;
  /** A short title, for menus. */
  label: string;
  description?: string;
  order?: number;
  /** Those of its front matter, and those in its text outside spoilers, with no `#`. */
  tags?: string[];
  /** The first holds the title and whatever comes before the first heading. */
  entries: [Entry, ...Entry[]];
}

/** An entry, with the document that holds it. */
export interface Spot {
  document: LoreDocument;
  entry: Entry;
}

export interface Era {
  code: string;
  name: string;
  /** Its years get smaller as time passes. @default false */
  countsDown?: boolean;
}
