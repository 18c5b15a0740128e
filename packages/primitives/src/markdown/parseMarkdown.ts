import type { Nodes, Root } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { highlightMarkFromMarkdown } from 'mdast-util-highlight-mark';
import { cjkFriendlyExtension } from 'micromark-extension-cjk-friendly';
import { gfm } from 'micromark-extension-gfm';
import { highlightMark } from 'micromark-extension-highlight-mark';
import type { Parsed } from '../core/problem';
import { checkLimits, MAX_DEPTH, refuse, TOO_DEEP } from './limits';
import { BAR, obsidianNodes, obsidianSyntax } from './obsidianSyntax';

const extensions = [gfm({ singleTilde: false }), cjkFriendlyExtension(), highlightMark(), obsidianSyntax];

/** Stands for a space in a link's address, which people type and Markdown refuses. It is no character. */
const SPACE = '\ufdd4';
const SPACED_ADDRESS =
  /\]\((?:https?:\/\/[^()"'<\n]*\w|[^()"<\s][^()"<\n]*\.[a-z][a-z\d]{1,3}(?:#[^()"\n]*)?)\)/gi;

const restore = (text: string): string => text.replaceAll(BAR, '|').replaceAll(SPACE, ' ');

/** Changes no offset, so that a node's position holds in the source too. */
function prepare(markdown: string): string {
  return (
    markdown
      // A no-break space after `##`, `>` or `-` is easily typed, cannot be seen, and would undo the mark.
      .replace(/^[ \t\u00a0>#*+\-\d.]+/gm, (marks) => marks.replace(/(?<!\d)\u00a0/g, ' '))
      .replace(/\[\[[^[\]\n]*\]\]/g, (link) => link.replace(/(?<!\\)\|/g, BAR))
      .replace(SPACED_ADDRESS, (address) => address.replaceAll(' ', SPACE))
  );
}

/** Puts back what `prepare` took. Returns the first node that lies too deep, if any does. */
function finish(node: Nodes, depth = 0): Nodes | undefined {
  // A list takes two levels of the tree.
  if (depth > 2 * MAX_DEPTH + 2) return node;
  if ('value' in node) node.value = restore(node.value);
  if ('alt' in node) node.alt &&= restore(node.alt);
  if ('url' in node) node.url = restore(node.url);
  for (const child of 'children' in node ? node.children : []) {
    const tooDeep = finish(child, depth + 1);
    if (tooDeep) return tooDeep;
  }
  return undefined;
}

/**
 * GitHub's Markdown, with Obsidian's wiki links, embeds, highlights, tags, inline notes and maths. It knows
 * nothing of front matter or of private text: see `separatePrivate`. There is no value past a limit.
 */
export function parseMarkdown(markdown: string): Parsed<Root> {
  const problem = checkLimits(markdown);
  if (problem) return { value: undefined, problems: [problem] };
  const root = fromMarkdown(prepare(markdown), {
    extensions,
    mdastExtensions: [gfmFromMarkdown(), highlightMarkFromMarkdown, obsidianNodes],
  });
  const tooDeep = finish(root);
  if (!tooDeep) return { value: root, problems: [] };
  return { value: undefined, problems: [refuse(tooDeep.position?.start.line ?? 1, TOO_DEEP)] };
}
