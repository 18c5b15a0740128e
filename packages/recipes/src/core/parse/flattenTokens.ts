import { decodeHTML } from 'entities';
import type { MarkedToken, Token } from 'marked';
import type { Mark, RichText } from '../richText';

export type ResolveLink = (href: string) => string | undefined;

// Anything else in angle brackets, such as <your favourite herb>, is the writer's text.
const KNOWN_TAG =
  /<\/?(?:a|b|i|u|p|em|strong|span|div|small|su[bp]|[uo]l|li|center|font|details|summary|section|label|input|figure|figcaption|img|br|hr|table|t[rdh]|thead|tbody|h[1-6])\b[^<>]*>/gi;

function attribute(tag: string, name: string): string {
  return decodeHTML(new RegExp(`\\b${name}=["']([^"']*)`, 'i').exec(tag)?.[1] ?? '');
}

/** Turns marked’s tree of inline tokens into text with its formatting beside it. */
export function flattenTokens(tokens: Token[], resolveLink: ResolveLink): RichText {
  let text = '';
  const marks: Mark[] = [];
  const shown: NonNullable<RichText['pictures']> = [];
  const addPicture = (src: string, alt: string): void => void shown.push({ src, alt });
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
