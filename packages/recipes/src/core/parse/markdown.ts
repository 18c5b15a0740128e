import { decodeHTML } from 'entities';
import { Lexer, type MarkedToken, type Token } from 'marked';
import type { ParsedRecipe } from '../recipe';
import type { Block, Mark, RichText } from '../richText';
import type { Line } from './lines';

export type ResolveLink = (href: string) => string | undefined;

/** Reads the Markdown of one file, and notes the pictures in it. */
export interface MarkdownReader {
  inline: (markdown: string, line: number) => RichText;
  blocks: (lines: Line[]) => Block[];
  pictures: ParsedRecipe['pictures'];
}

// Anything else in angle brackets, such as <your favourite herb>, is the writer's text.
const KNOWN_TAG =
  /<\/?(?:a|b|i|u|p|em|strong|span|div|small|su[bp]|[uo]l|li|center|font|details|summary|figure|figcaption|img|br|hr|table|t[rdh]|thead|tbody|h[1-6])\b[^<>]*>/gi;
// marked's time grows with the square of the number of unclosed marks in a paragraph.
const MOST_MARKS = 400;
const isTooKnotty = (markdown: string): boolean => markdown.split(/[*_[<>~`]/).length > MOST_MARKS;

function attribute(tag: string, name: string): string {
  return decodeHTML(new RegExp(`\\b${name}=["']([^"']*)`, 'i').exec(tag)?.[1] ?? '');
}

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
    let text = '';
    const marks: Mark[] = [];
    const shown: NonNullable<RichText['pictures']> = [];
    const addPicture = (src: string, alt: string): void => {
      shown.push({ src, alt });
      pictures.push({ src, line });
    };
    const write = (words: string): void => {
      const spaced = words.replace(/\s+/g, ' ');
      text += /(?:^|\s)$/.test(text.slice(-1)) ? spaced.trimStart() : spaced;
    };

    function visit(token: MarkedToken): void {
      const start = text.length;
      if (token.type === 'image') return addPicture(token.href, token.text);
      if (token.type === 'br') return write(' ');
      if (token.type === 'checkbox') return;
      if (token.type === 'html') {
        for (const [tag] of token.text.matchAll(/<img\b[^<>]*>/gi))
          addPicture(attribute(tag, 'src'), attribute(tag, 'alt'));
        return write(
          decodeHTML(token.text.replace(KNOWN_TAG, (tag) => (/^<(?:br|\/t|\/li|\/p)/i.test(tag) ? ' ' : ''))),
        );
      }
      // Between single tildes lies "~200g flour and ~2 eggs", not a deletion.
      if (token.type === 'del' && !token.raw.startsWith('~~')) return write(token.raw);
      if ('tokens' in token && token.tokens) (token.tokens as MarkedToken[]).forEach(visit);
      else write(token.type === 'codespan' || token.type === 'escape' ? token.text : decodeHTML(token.raw));

      const span = { start, end: text.length };
      if (token.type === 'strong' || token.type === 'em' || token.type === 'del')
        marks.push({ kind: token.type, ...span });
      if (token.type === 'codespan') marks.push({ kind: 'code', ...span });
      if (token.type === 'link') {
        const href = /^(?:https?:\/\/|mailto:)/i.test(token.href) ? token.href : resolveLink(token.href);
        if (href) marks.push({ kind: 'link', href, ...span });
      }
    }

    (tokens as MarkedToken[]).forEach(visit);
    return {
      text: text.trimEnd(),
      ...(marks.length > 0 && { marks }),
      ...(shown.length > 0 && { pictures: shown }),
    };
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
      .map(({ kind, raw, text, level = 1, indent, isNumbered }) => {
        if (kind === 'heading') return `${'#'.repeat(level)} ${text}`;
        return kind === 'item' && !isNumbered ? `${' '.repeat(indent)}- ${text}` : raw;
      })
      .join('\n');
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

/** Joins pieces of text, keeping their formatting. */
export function joinRichText(first: RichText, separator: string, second: RichText): RichText {
  const prefix = first.text && second.text ? first.text + separator : first.text;
  const moved = second.marks?.map((mark) => ({
    ...mark,
    start: mark.start + prefix.length,
    end: mark.end + prefix.length,
  }));
  const marks = [...(first.marks ?? []), ...(moved ?? [])];
  const pictures = [...(first.pictures ?? []), ...(second.pictures ?? [])];
  return {
    text: prefix + second.text,
    ...(marks.length > 0 && { marks }),
    ...(pictures.length > 0 && { pictures }),
  };
}
