// The one tree that Markdown is parsed to. React and Typst both draw it, and it travels as JSON.

export interface WikiLinkNode {
  type: 'wikiLink';
  /** A title or alias, `Page#Heading` or `#Heading`. */
  target: string;
  line: number;
  children: Inline[];
}

export type Inline =
  | string
  | WikiLinkNode
  | { type: 'strong' | 'emphasis' | 'strike'; children: Inline[] }
  | { type: 'link'; href: string; children: Inline[] }
  | { type: 'code'; text: string }
  | { type: 'break' };

export interface PictureNode {
  type: 'picture';
  /** From the content folder. */
  path: string;
  alt: string;
  caption?: string;
  line: number;
}

export interface EventNode {
  type: 'event';
  id: string;
  year: number;
  /** The code of one of the world's eras. */
  era: string;
  children: Inline[];
}

export interface CalloutNode {
  type: 'callout';
  kind: 'spoiler' | 'note' | 'read' | 'statblock' | 'quote';
  title: string;
  blocks: Block[];
}

export interface TableNode {
  type: 'table';
  align: ('left' | 'center' | 'right')[];
  head: Inline[][];
  rows: Inline[][][];
}

export interface Fact {
  label: string;
  value: Inline[];
}

export type Block =
  | PictureNode
  | EventNode
  | CalloutNode
  | TableNode
  | { type: 'paragraph'; children: Inline[] }
  /** A heading that starts no entry: a very deep one, or one inside a callout or list. */
  | { type: 'subheading'; children: Inline[] }
  | { type: 'list'; start?: number; items: Block[][] }
  | { type: 'facts'; facts: Fact[] }
  | { type: 'codeBlock'; text: string }
  | { type: 'rule' };

/** A heading and the text up to the next one: the thing that links, pins and search results lead to. */
export interface Entry {
  /** The fragment of its address. Empty for the entry that opens a document. */
  id: string;
  depth: 1 | 2 | 3 | 4;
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
