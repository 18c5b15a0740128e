import type { Node } from 'mdast';
import { parseFormula } from '../../core/dice/formula';
import type { Inline } from '../../core/tree';
import { readWikiLink } from './links';
import { warn, type Reading } from './reading';

/** What the Dice Roller plugin's `dice: 1d8` stands for, or nothing if the code is not one of those. */
export function readDiceSpan(node: Node, code: string, reading: Reading): Inline[] | undefined {
  const [, request] = /^dice(?:[+-]|-mod)?:\s*(\S.*)/i.exec(code) ?? [];
  if (!request) return undefined;

  // A table in a note rolls itself there.
  const [, note, block] = /^(?:\d+d?)?\[\[([^\]|^]*?)(?:#?(\^[\w-]+))?(?:\|[^\]]*)?\]\]/.exec(request) ?? [];
  if (note !== undefined)
    return [readWikiLink(node, block ? `${note}#${block}` : note, note.replace(/^.*\/|#.*/g, '') || 'table')];

  const formula = request.replace(/\|.*/, '').trim().replace(/\s+/g, ' ');
  // It is written so that it is found again on the page, and reads as any other dice do in a book.
  if (parseFormula(formula))
    return [
      formula
        .toLowerCase()
        .replaceAll('df', 'dF')
        .replace('*', '×')
        .replace(/^(?=d(?!([468]|1[02]|20|100|%)(?!\d)))/, '1'),
    ];

  const isDice = /(?<!\p{L})d[\d%]/iu.test(formula);
  warn(
    reading,
    node,
    `This roll needs its plugin, so it is ${isDice ? 'shown, but cannot be rolled' : 'left out'}.`,
  );
  return isDice ? [{ type: 'code', text: formula }] : [];
}
