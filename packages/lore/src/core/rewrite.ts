import type { Block, Inline } from './tree';

export type TreeNode = Block | Exclude<Inline, string>;

/** What takes a node's place, or nothing to keep it. */
type Change = (node: TreeNode) => (Block | Inline)[] | undefined;

const isNode = (value: unknown): value is TreeNode =>
  typeof value === 'object' && value !== null && 'type' in value;

/** A copy of anything that holds text, with blocks and inlines replaced at every depth, innermost first. */
export function rewrite<Tree>(tree: Tree, change: Change): Tree {
  if (Array.isArray(tree)) {
    return tree.flatMap((item: unknown) => {
      const copy = rewrite(item, change);
      return (isNode(copy) && change(copy)) || [copy];
    }) as Tree;
  }
  if (typeof tree !== 'object' || tree === null || 'screen' in tree) return tree;
  return Object.fromEntries(
    Object.entries(tree).map(([key, value]) => [key, rewrite(value, change)]),
  ) as Tree;
}
