import { Lexer, type MarkedToken, type Token } from 'marked';
import type { ParsedRecipe } from '../recipe';
import type { Block, RichText } from '../richText';
import { flattenTokens, type ResolveLink } from './flattenTokens';
import type { Line } from './lines';

/** Reads the Markdown of one file, and notes the pictures in it. */
export interface MarkdownReader {
  inline: (markdown: string, line: number) => RichText;
  blocks: (lines: Line[]) => Block[];
  pictures: ParsedRecipe['pictures'];
}

/** ":lemon: ", which other sites draw as a picture. */
const EMOJI_CODE = /^:[a-z_]+: (?=\S)/;

/** "Course: Dessert". Markdown would run several such lines together. */
const LABELLED = /^[*_]{0,2}\p{Lu}[\p{L} ]{1,20}[*_]{0,2}:[*_]{0,2} /u;

// marked's time grows with the square of the number of unclosed marks in a paragraph.
const MOST_MARKS = 400;
const isTooKnotty = (markdown: string): boolean => markdown.split(/[*_[<>~`]/).length > MOST_MARKS;

export function createMarkdownReader(source: Line[], resolveLink: ResolveLink): MarkdownReader {
  const pictures: MarkdownReader['pictures'] = [];
  const definitions = source.filter(isLinkDefinition).map(({ text }) => text);
  const { links } = Lexer.lex(definitions.join('\n\n'));

  function newLexer(): Lexer {
    const lexer = new Lexer();
    Object.assign(lexer.tokens.links, links);
    return lexer;
  }

  function flatten(tokens: Token[], line: number): RichText {
    const content = flattenTokens(tokens, resolveLink);
    for (const { src } of content.pictures ?? []) pictures.push({ src, line });
    return content;
  }

  function toBlocks(tokens: Token[], line: number): Block[] {
    return (tokens as MarkedToken[]).flatMap((token): Block | Block[] => {
      if (token.type === 'code') return { type: 'code', text: token.text };
      if (token.type === 'blockquote') return { type: 'quote', blocks: toBlocks(token.tokens, line) };
      if (token.type === 'list') {
        const items = token.items.map((item) => toBlocks(item.tokens, line));
        return { type: 'list', items, ...(token.ordered && { start: Number(token.start) }) };
      }
      if (token.type === 'table') {
        const [header = [], ...rows] = [token.header, ...token.rows].map((row) =>
          row.map((cell) => flatten(cell.tokens, line)),
        );
        return { type: 'table', header, rows };
      }
      if (token.type === 'space' || token.type === 'hr' || token.type === 'def') return [];
      const content = flatten([token], line);
      if (!content.text && !content.pictures) return [];
      return { type: token.type === 'heading' && content.text ? 'heading' : 'paragraph', content };
    });
  }

  function inline(markdown: string, line: number): RichText {
    if (isTooKnotty(markdown)) return { text: markdown };
    // Obsidian's links and pictures, and "2*400g", which is no emphasis.
    const standard = markdown
      .replace(EMOJI_CODE, '')
      .replace(/!\[\[([^[\]|]+)[^[\]]*\]\]/g, '![](<$1>)')
      .replace(
        /\[\[([^[\]|]+)(?:\|([^[\]]+))?\]\]/g,
        (_, page: string, label = page) => `[${label}](<${page}>)`,
      )
      .replace(/(?<=\d)\*(?=\d)/g, '\\*')
      .replace(/\\$/, '');
    return flatten(newLexer().inlineTokens(standard), line);
  }

  function blocks(lines: Line[]): Block[] {
    const markdown = lines
      .map(({ kind, raw, text, level = 1, indent, isNumbered }, index) => {
        if (kind === 'heading') return `${'#'.repeat(level)} ${text}`;
        if (LABELLED.test(raw) && LABELLED.test(lines[index - 1]?.raw ?? '')) return `\n${raw}`;
        return kind === 'item' && !isNumbered ? `${' '.repeat(indent)}- ${text}` : raw;
      })
      .join('\n')
      // marked would take a footnote for a link's definition, and drop it.
      .replace(/^(?= {0,3}\[\^) */gm, '\\');
    const isReadable =
      !markdown.split(/\n\n|\n *- /).some(isTooKnotty) && lines.every(({ indent }) => indent < MOST_MARKS);
    if (!isReadable) return [{ type: 'paragraph', content: { text: markdown.trim() } }];
    const pictureLine = lines.find(({ raw }) => /!\[|<img/.test(raw)) ?? lines[0];
    return toBlocks(newLexer().lex(markdown), pictureLine?.number ?? 1);
  }

  return { inline, blocks, pictures };
}

export function isLinkDefinition({ text }: Line): boolean {
  return /^\[[^\]^]+\]:\s+\S+(?:\s+["'(].*)?$/.test(text);
}
