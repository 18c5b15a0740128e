import type { Literal, Root } from 'mdast';
import { fromMarkdown, type Extension as TreeExtension } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import type { Code, Extension, State, Tokenizer } from 'micromark-util-types';

/** `[[Target|shown text]]`. The value is what lies between the brackets. */
interface WikiLinkSyntax extends Literal {
  type: 'wikiLink';
}

declare module 'mdast' {
  interface PhrasingContentMap {
    wikiLink: WikiLinkSyntax;
  }
  interface RootContentMap {
    wikiLink: WikiLinkSyntax;
  }
}

declare module 'micromark-util-types' {
  interface TokenTypeMap {
    wikiLink: 'wikiLink';
    wikiLinkText: 'wikiLinkText';
  }
}

const OPEN = '['.charCodeAt(0);
const CLOSE = ']'.charCodeAt(0);
const isLineEnding = (code: Code): boolean => code !== null && code < -2;

const tokenize: Tokenizer = (effects, ok, nok) => {
  const expect =
    (wanted: Code, next: () => State): State =>
    (code) => {
      if (code !== wanted) return nok(code);
      effects.consume(code);
      return next();
    };

  function finish(): State {
    effects.exit('wikiLinkText');
    effects.exit('wikiLink');
    return ok;
  }

  const inside: State = (code) => {
    if (code === null || code === OPEN) return nok(code);
    if (isLineEnding(code)) {
      // An editor may wrap a line in the middle of a link. Micromark wants each line end in its own token.
      effects.exit('wikiLinkText');
      effects.enter('lineEnding');
      effects.consume(code);
      effects.exit('lineEnding');
      return (next) => {
        effects.enter('wikiLinkText');
        return isLineEnding(next) ? nok(next) : inside(next);
      };
    }
    effects.consume(code);
    return code === CLOSE ? expect(CLOSE, finish) : inside;
  };

  return (code) => {
    effects.enter('wikiLink');
    effects.enter('wikiLinkText');
    effects.consume(code);
    return expect(OPEN, () => inside);
  };
};

const wikiLinks: Extension = { text: { [OPEN]: { name: 'wikiLink', tokenize } } };

const wikiLinkNodes: TreeExtension = {
  enter: {
    wikiLink(token) {
      this.enter({ type: 'wikiLink', value: this.sliceSerialize(token).slice(2, -2) }, token);
      this.buffer();
    },
  },
  exit: {
    wikiLink(token) {
      this.resume();
      this.exit(token);
    },
  },
};

/** Keeps the bar of `[[Target|text]]` from ending a table's cell. */
function escapeBarsInRows(markdown: string): string {
  return markdown.replace(/^[ \t>]*\|.*$/gm, (row) =>
    row.replace(/(\[\[[^[\]|\\]*)\|(?=[^[\]]*\]\])/g, '$1\\|'),
  );
}

/** A no-break space after `##`, `>` or `-` is easily typed, cannot be seen, and would undo the mark. */
function mendSpacesInMarks(markdown: string): string {
  return markdown.replace(/^[\s>#*+\-\d.]+/gm, (marks) => marks.replace(/(?<!\d)\u00a0/g, ' '));
}

/** GitHub's Markdown, with wiki links. */
export function parseSyntax(markdown: string): Root {
  return fromMarkdown(escapeBarsInRows(mendSpacesInMarks(markdown)), {
    extensions: [gfm({ singleTilde: false }), wikiLinks],
    mdastExtensions: [gfmFromMarkdown(), wikiLinkNodes],
  });
}
