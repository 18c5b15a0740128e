import type { Problem } from '@site/primitives/core';
import type {
  Definition,
  FootnoteDefinition,
  Node,
  Nodes,
  Parent,
  PhrasingContent,
  RootContent,
} from 'mdast';
import type { Block, Era, Footnote, Style } from '../../core/tree';

/** A style that only HTML can ask for. */
interface Styled extends Parent {
  type: 'styled';
  style: Style;
  children: PhrasingContent[];
}

declare module 'mdast' {
  interface PhrasingContentMap {
    styled: Styled;
  }
  interface RootContentMap {
    styled: Styled;
  }
  interface Data {
    anchor?: string;
    isCentred?: boolean;
    isHtml?: boolean;
  }
}

/** What is known while one file is read. */
export interface Reading {
  path: string;
  eras: Era[];
  showsPrivate: boolean;
  lineBreaks?: 'keep' | 'join';
  /** The front matter, which inline queries may quote. */
  fields: Record<string, unknown>;
  /** The targets of `[text][name]` links. */
  definitions: Map<string, Definition>;
  footnoteDefinitions: Map<string, FootnoteDefinition>;
  /** Footnotes that have been referred to, by where their text is written. */
  footnotes: Map<Node, Omit<Footnote, 'blocks'> & { isHidden: boolean }>;
  footnoteCount: { value: number };
  /** Those that the entry or spoiler being read must end with. */
  dueFootnotes: (Omit<Footnote, 'blocks'> & { nodes: RootContent[] })[];
  isInSpoiler: boolean;
  /** The pictures that are emblems if they open an entry: those in plain Markdown, with no caption or size. */
  emblems: Set<Block>;
  makeId: (text: string) => string;
  problems: Problem[];
}

export function lineOf(node: Node): number {
  return node.position?.start.line ?? 1;
}

export function warn(reading: Reading, at: Node | number, message: string): void {
  const line = typeof at === 'number' ? at : lineOf(at);
  // Some words are read twice.
  if (reading.problems.slice(-20).some((each) => each.line === line && each.message === message)) return;
  reading.problems.push({ line, message, severity: 'warning' });
}

/** A node and all that lies inside it. */
export function nodesIn(node: Nodes): Nodes[] {
  return [node, ...('children' in node ? node.children.flatMap(nodesIn) : [])];
}
