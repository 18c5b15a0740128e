import { parseMarkdown } from '@site/primitives/markdown';
import type { Nodes, RootContent } from 'mdast';
import { takeAnchors } from './anchors';
import { markdownOfFence } from './fences';
import { isBlock, withoutHtml } from './html';
import { keepLineBreaks } from './lineBreaks';
import { lineOf, nodesIn, warn, type Reading } from './reading';
import { mendSlips } from './slips';
import { mendSpoilers } from './spoilers';

/** Of fences and HTML that hold Markdown, inside one another. */
const MAX_NESTING = 8;

/**
 * Markdown as a tree that has no HTML and no plugin's fences, or nothing if it is past a limit. The text is
 * part of a file if it starts on a later line than the first.
 */
export function parseSyntax(
  source: string,
  reading: Reading,
  firstLine = 1,
  nesting = 0,
): RootContent[] | undefined {
  if (nesting > MAX_NESTING) {
    warn(reading, firstLine, `Fences or HTML are nested more than ${MAX_NESTING} deep, so this is left out.`);
    return undefined;
  }
  const report = (line: number, message: string): void => warn(reading, line + firstLine - 1, message);
  const markdown = mendSlips(mendSpoilers(source, report));
  const { value: root, problems } = parseMarkdown(markdown);
  for (const { line, message } of problems) report(line, message);
  if (!root) return undefined;

  const lines = markdown.split('\n');
  takeAnchors(root, lines);
  keepLineBreaks(root, lines, reading.lineBreaks);
  for (const node of nodesIn(root)) {
    if (node.position) node.position.start = { ...node.position.start, line: lineOf(node) + firstLine - 1 };
    if (node.type === 'definition') reading.definitions.set(node.identifier, node);
    if (node.type === 'footnoteDefinition') reading.footnoteDefinitions.set(node.identifier, node);
  }

  const parse = (text: string, line: number): RootContent[] =>
    parseSyntax(text, reading, line, nesting + 1) ?? [];
  function simplify(parent: Nodes): void {
    if (!('children' in parent)) return;
    const children = parent.children.flatMap((node): RootContent[] => {
      simplify(node);
      if (node.type === 'paragraph' && node.children.some(isBlock)) return node.children;
      const text = node.type === 'code' ? markdownOfFence(node, reading) : undefined;
      return text === undefined
        ? [node]
        : parse(text, lineOf(node)).map((each) => ({ ...each, data: node.data }));
    });
    parent.children = withoutHtml(children, parent, reading, parse);
  }
  simplify(root);
  return root.children;
}
