import { parseMarkdown } from '@site/primitives/markdown';
import type { Nodes, RootContent } from 'mdast';
import type { ParsedRecipe } from '../recipe';
import type { Block, RichText } from '../richText';
import { flattenNodes, fromTex } from './flattenNodes';
import { readIngredientMarks } from './ingredientMarks';
import type { Line } from './lines';

export type ResolveLink = (href: string, line?: number) => string | undefined;

/** Reads the Markdown of one file, and notes the pictures in it. */
export interface MarkdownReader {
  inline: (markdown: string, line: number) => RichText;
  blocks: (lines: Line[]) => Block[];
  pictures: ParsedRecipe['pictures'];
}

/** ":lemon: ", which other sites draw as a picture. */
const EMOJI_CODE = /^:[a-z_]+: (?=\S)|(?<=\s):[a-z_]+:$/g;

/** "Course: Dessert". Markdown would run several such lines together. */
const LABELLED = /^(?:> ?)?[*_]{0,2}\p{Lu}[\p{L} ]{1,20}[*_]{0,2}:[*_]{0,2} /u;

const CALLOUT_TITLE = /^> \*\*[^*]+\*\*$/;

/** Most lines have nothing to parse, and the parser is slow to start. */
const MAY_BE_MARKED = /[*_[<~`\\&$=@{]|https?:|www\./i;

/** The parser's time grows with the square of a paragraph's length, so a longer one is kept as it is. */
const LONGEST_PARAGRAPH = 30_000;

/** Makes a paragraph of a line that would otherwise open a list, a quote or a heading. */
const LEAD_IN = 'x ';

/** A footnote's number would be taken for an amount. */
const FOOTNOTE_SIGNS = ['†', '‡', '§'];

export function isLinkDefinition({ text }: Line): boolean {
  return /^\[[^\]^]+\]:\s+\S+(?:\s+["'(].*)?$/.test(text);
}

/** A line as standard Markdown, with an empty line above it if it must stand apart. */
function standardise({ kind, raw, text, level = 1, indent, isNumbered }: Line, above?: Line): string[] {
  if (kind === 'heading') return [`${'#'.repeat(level)} ${text}`];
  const standsApart =
    raw.startsWith('[^') ||
    (kind === 'quote' && CALLOUT_TITLE.test(above?.raw ?? '')) ||
    (LABELLED.test(raw) && LABELLED.test(above?.raw ?? ''));
  if (standsApart) return [kind === 'quote' ? '>' : '', raw];
  return [kind === 'item' && !isNumbered ? `${' '.repeat(indent)}- ${text}` : raw];
}

export function createMarkdownReader(source: Line[], resolveLink: ResolveLink): MarkdownReader {
  const pictures: MarkdownReader['pictures'] = [];
  const footnotes = new Map<string, number>();
  const written = source.filter(isLinkDefinition).map(({ text }) => text);
  const definitions = new Map(
    (written.length > 0 ? parseMarkdown(written.join('\n\n')).value : undefined)?.children.flatMap((node) =>
      node.type === 'definition' ? [[node.identifier, node.url]] : [],
    ),
  );

  function footnoteSign(_: string, name: string): string {
    const index = footnotes.get(name) ?? footnotes.size;
    footnotes.set(name, index);
    const sign = FOOTNOTE_SIGNS[index % FOOTNOTE_SIGNS.length] ?? '';
    return sign.repeat(Math.min(3, 1 + index / FOOTNOTE_SIGNS.length));
  }

  function parse(markdown: string): RootContent[] | undefined {
    if (markdown.split(/\n(?:\n| *- )/).some(({ length }) => length > LONGEST_PARAGRAPH)) return undefined;
    const standard = markdown
      .replace(/\[\^([^[\]\s]+)\]:?/g, footnoteSign)
      // Straight after a digit, as in "350$^\circ$", the parser would take `$` for a price.
      .replace(/(?<=\d)\$([\\^][^$\n]{1,40})\$/g, (_, tex: string) => fromTex(tex))
      // "2*400g" is no emphasis.
      .replace(/(?<=\d)\*(?=\d)/g, '\\*')
      // Markdown allows no space in a bare address, but people's files have them.
      .replace(/\]\(([^()<>"\n]{1,200} [^()<>"\n]{0,200}\.\w{2,4})\)/g, '](<$1>)');
    // `[text][name]` is a link only where the parser has met a definition of the name.
    const used = [...standard.matchAll(/\[([^[\]]+)\]/g)]
      .filter(([, name = '']) => definitions.has(name.trim().replace(/\s+/g, ' ').toLowerCase()))
      .map(([name]) => `\n\n${name}: -`);
    return parseMarkdown(standard + used.join('')).value?.children;
  }

  function flatten(node: Nodes, line: number): RichText {
    const content = flattenNodes(node, { resolveLink: (href) => resolveLink(href, line), definitions });
    for (const { src } of content.pictures ?? []) pictures.push({ src, line });
    return readIngredientMarks(content);
  }

  function inline(markdown: string, line: number): RichText {
    const words = markdown.replace(EMOJI_CODE, '').replace(/\\$/, '').replace(/\s+/g, ' ').trim();
    const [paragraph] = (MAY_BE_MARKED.test(words) && parse(LEAD_IN + words)) || [];
    const [lead] = paragraph?.type === 'paragraph' ? paragraph.children : [];
    if (!paragraph || lead?.type !== 'text') return { text: words };
    lead.value = lead.value.slice(LEAD_IN.length);
    return flatten(paragraph, line);
  }

  function blocks(lines: Line[]): Block[] {
    const rows = lines.flatMap((line, index) =>
      standardise(line, lines[index - 1]).map((text) => ({ text, number: line.number })),
    );
    const markdown = rows.map(({ text }) => text.replace(EMOJI_CODE, '')).join('\n');
    const read = (node: Nodes): RichText =>
      flatten(node, rows[(node.position?.start.line ?? 1) - 1]?.number ?? 1);

    function toBlock(node: RootContent): Block | [] {
      if (node.type === 'code') return node.value ? { type: 'code', text: node.value } : [];
      if (node.type === 'blockquote') {
        const quoted = node.children.flatMap(toBlock);
        return quoted.length > 0 ? { type: 'quote', blocks: quoted } : [];
      }
      if (node.type === 'list') {
        const items = node.children.map((item) => item.children.flatMap(toBlock));
        if (items.flat().length === 0) return [];
        return { type: 'list', items, ...(node.ordered && { start: node.start ?? 1 }) };
      }
      if (node.type === 'table') {
        const [header = [], ...body] = node.children.map((row) => row.children.map(read));
        return { type: 'table', header, rows: body };
      }
      const content = read(node);
      if (!content.text && !content.pictures) return [];
      return { type: node.type === 'heading' && content.text ? 'heading' : 'paragraph', content };
    }

    if (!markdown.trim()) return [];
    return parse(markdown)?.flatMap(toBlock) ?? [{ type: 'paragraph', content: { text: markdown.trim() } }];
  }

  return { inline, blocks, pictures };
}
