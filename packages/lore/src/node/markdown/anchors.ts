import type { Nodes, Root } from 'mdast';
import { nodesIn } from './reading';

const ID = /(?:^|\s)(\^[a-z\d-]+)[ \t]*$/i;
const HOLDERS = ['paragraph', 'heading', 'blockquote', 'list', 'table'];

/** Takes the id off the end of a node's last line. */
function cutId(node: Nodes): string | undefined {
  const last = nodesIn(node).at(-1);
  if (last?.type !== 'text') return undefined;
  const id = ID.exec(last.value)?.[1];
  last.value = last.value.replace(ID, '');
  if (id && node.type === 'table') node.children.pop();
  return id?.toLowerCase();
}

/** Moves each block id, such as `^toll`, from the text to the `data` of the block that it names. */
export function takeAnchors(root: Root, lines: string[]): void {
  const taken = new Set<string>();
  for (const parent of nodesIn(root)) {
    if (!('children' in parent)) continue;
    for (const [index, node] of parent.children.entries()) {
      if (!HOLDERS.includes(node.type)) continue;
      const lastLine = lines[(node.position?.end.line ?? 0) - 1] ?? '';
      // Straight under a quote, list or table, an id names the whole of it.
      const isOwn = ['paragraph', 'heading'].includes(node.type) ? /(^|[\s\]])\^[\w-]+\s*$/ : /^\^[\w-]+\s*$/;
      const anchor = isOwn.test(lastLine) ? cutId(node) : undefined;
      if (!anchor || taken.has(anchor)) continue;
      taken.add(anchor);
      const isAlone = nodesIn(node).every((each) => each === node || (each.type === 'text' && !each.value));
      const named = isAlone ? (parent.children[index - 1] ?? node) : node;
      named.data = { ...named.data, anchor };
    }
  }
}
