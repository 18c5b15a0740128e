// The parts of Obsidian's Markdown for which micromark has no well-kept extension.
import type { Literal, PhrasingContent } from 'mdast';
import type { Extension as TreeExtension } from 'mdast-util-from-markdown';
import type { Code, Construct, Extension, State } from 'micromark-util-types';

/** `[[target|alias]]`, or the embed `![[target|alias]]`. The value is what lies between the brackets. */
interface WikiLink extends Literal {
  type: 'wikiLink';
  target: string;
  alias?: string;
  isEmbed: boolean;
}

/** `#value` */
interface Tag extends Literal {
  type: 'tag';
}

/** `^[value]`, where the value is Markdown. */
interface InlineNote extends Literal {
  type: 'inlineNote';
}

/** `$value$` or `$$value$$`, where the value is TeX. */
interface Maths extends Literal {
  type: 'maths';
  isDisplay: boolean;
}

interface ObsidianNodes {
  wikiLink: WikiLink;
  tag: Tag;
  inlineNote: InlineNote;
  maths: Maths;
}

/* eslint-disable @typescript-eslint/no-empty-object-type -- This is how mdast learns of new nodes. */
declare module 'mdast' {
  interface PhrasingContentMap extends ObsidianNodes {}
  interface RootContentMap extends ObsidianNodes {}
}
/* eslint-enable @typescript-eslint/no-empty-object-type */

declare module 'micromark-util-types' {
  interface TokenTypeMap {
    obsidian: 'obsidian';
    obsidianText: 'obsidianText';
  }
}

/** Stands for the bar of `[[target|alias]]` while parsing, lest it end a table's cell. It is no character. */
export const BAR = '\ufdd0';
const MAX_LENGTH = 5000;

/** Given what has been read and the next character ('' at the end): is it whole, hopeless, or neither yet? */
type Judge = (read: string, next: string) => boolean | undefined;

const wikiLink: Judge = (read, next) => {
  const link = read.replace(/^!/, '');
  if (link.length < 2) return next === '[' ? undefined : false;
  if (link.endsWith(']]')) return link.slice(2, -2).trim() !== '';
  return (link.endsWith(']') ? next === ']' : next !== '[') ? undefined : false;
};

const tag: Judge = (read, next) => {
  if (/[\p{L}\p{N}\p{M}\p{So}\p{Cs}\u200d_/-]/u.test(next)) return undefined;
  // "#1" is a number.
  return /^#(?![/-])/.test(read) && /[^#\d/-]/.test(read);
};

const inlineNote: Judge = (read, next) => {
  if (read === '^') return next === '[' ? undefined : false;
  if (!read.endsWith(']') || read.split('[').length > read.split(']').length) return undefined;
  // `^[[Note]]` and `^[text](address)` are links after a caret.
  return next !== '(' && !/^\^\[\[[^\]]*\]\]$/.test(read);
};

const PRICES = /[\s(/–-]\$$|^\$[.,;:)/]|^\$\d[\d.,]*\s[\p{L}\d\s,.]*\d\$$/u;

/** Pandoc's rule, which tells maths from prices: no space inside either `$`, and no digit after the last. */
const maths: Judge = (read, next) => {
  if (read === '$') return /\s/.test(next) ? false : undefined;
  if (read.startsWith('$$')) {
    if (read === '$$' && next === '$') return false;
    return read.length > 4 && read.endsWith('$$') ? next !== '$' : undefined;
  }
  if (next === '`') return false;
  if (!read.endsWith('$') || read.endsWith('\\$')) return undefined;
  return !PRICES.test(read) && !/\d/.test(next);
};

function characterOf(code: Code): string {
  if (code === null) return '';
  // Micromark has negative codes for line ends, and for tabs.
  return code < -2 ? '\n' : code < 0 ? ' ' : String.fromCharCode(code);
}

function construct(judge: Judge, mayFollow = /^/): Construct {
  return {
    tokenize(effects, ok, nok) {
      if (!mayFollow.test(characterOf(this.previous))) return nok;
      let read = '';
      const step: State = (code) => {
        const next = characterOf(code);
        const isWhole = read ? judge(read, next) : undefined;
        if (isWhole) {
          effects.exit('obsidian');
          return ok(code);
        }
        if (isWhole === false || code === null || read.length > MAX_LENGTH) return nok(code);
        // An editor may wrap a line anywhere, and micromark wants each line end in a token of its own.
        const type = next === '\n' ? 'lineEnding' : 'obsidianText';
        effects.enter(type);
        effects.consume(code);
        effects.exit(type);
        read += next;
        return step;
      };
      effects.enter('obsidian');
      return step;
    },
  };
}

const CONSTRUCTS = {
  '[': construct(wikiLink),
  '!': construct(wikiLink),
  '#': construct(tag, /^\s?$/),
  '^': construct(inlineNote),
  $: construct(maths, /^[^\w$]?$/),
};

export const obsidianSyntax: Extension = {
  text: Object.fromEntries(Object.entries(CONSTRUCTS).map(([mark, each]) => [mark.charCodeAt(0), each])),
};

function nodeOf(written: string): PhrasingContent {
  if (written.startsWith('#')) return { type: 'tag', value: written.slice(1) };
  if (written.startsWith('^')) return { type: 'inlineNote', value: written.slice(2, -1) };
  if (written.startsWith('$')) {
    const isDisplay = written.startsWith('$$');
    return {
      type: 'maths',
      value: (isDisplay ? written.slice(2, -2) : written.slice(1, -1)).trim(),
      isDisplay,
    };
  }
  const isEmbed = written.startsWith('!');
  const value = written.slice(isEmbed ? 3 : 2, -2).replace(/\s+/g, ' ');
  const [target = '', ...rest] = value.split(/\\?\|/);
  return {
    type: 'wikiLink',
    value,
    target: target.trim(),
    alias: rest.join('|').trim() || undefined,
    isEmbed,
  };
}

export const obsidianNodes: TreeExtension = {
  enter: {
    obsidian(token) {
      this.enter(nodeOf(this.sliceSerialize(token).replaceAll(BAR, '|')), token);
      this.buffer();
    },
  },
  exit: {
    obsidian(token) {
      this.resume();
      this.exit(token);
    },
  },
};
