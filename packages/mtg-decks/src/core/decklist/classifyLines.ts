import { readCardLine, type CardLine } from './cardLine';
import { headingLabel, isPlainlyHeading, zoneNamed } from './headings';
import { quote } from './reading';

const MAX_LINE_LENGTH = 1000;

export type Line =
  | { kind: 'blank' | 'ignored' }
  | { kind: 'title' | 'problem'; text: string }
  | { kind: 'heading'; text: string; isBracketed?: boolean }
  | { kind: 'card'; text: string; card: CardLine };

const TITLE = /^(?:(?:\/\/ ?)?(?:deck ?)?(?:name|title) ?[:=]|# ?name |deck: (?=\D))(.*)/i;
const METADATA =
  /^(?:LAYOUT |https?:\/\/|sep=|(?:author|creator|format|source|date|total( cards)?) ?:|\d+( cards| total)+$)/i;
const COMMENT = /^(?:\/\/|#)/;
const RULE = /^[-=*~`]{3,}$/;
const ZONE_PREFIX = /^([^:]{2,12}): ?(.+)/;

function classifyComment(text: string): Line {
  const label = text.length > 80 ? '' : headingLabel(text);
  const isCommentedOutCard = /^[/# ]+(SB: ?)?\d/.test(text);
  const isHeading = text.startsWith('//')
    ? !isCommentedOutCard && !label.includes(':')
    : isPlainlyHeading(label);
  return label && (isHeading || isPlainlyHeading(text.replace(/^[/# ]+/, '')))
    ? { kind: 'heading', text: label }
    : { kind: 'ignored' };
}

function classify(text: string): Line {
  if (!text || RULE.test(text)) return { kind: 'blank' };
  const title = TITLE.exec(text)?.[1];
  if (title !== undefined) return { kind: 'title', text: title };
  if (METADATA.test(text)) return { kind: 'ignored' };
  if (COMMENT.test(text)) return classifyComment(text);
  if (text.length > MAX_LINE_LENGTH)
    return { kind: 'problem', text: `${quote(text)} is too long to be a card.` };
  if (isPlainlyHeading(text))
    return { kind: 'heading', text: headingLabel(text), isBracketed: text[0] === '[' };

  const [, prefix = '', rest = ''] = ZONE_PREFIX.exec(text) ?? [];
  const zone = zoneNamed(prefix);
  const card = readCardLine(zone ? rest : text);
  return { kind: 'card', text, card: zone ? { ...card, zone: card.zone ?? zone } : card };
}

/** Arena's `About` section, and Forge's `[metadata]`, hold the title and no cards. */
function skipPreamble(texts: string[], lines: Line[]): void {
  let preamble: string | undefined;
  texts.forEach((text, index) => {
    const line = lines[index];
    if (/^(about|\[metadata\])$/i.test(text)) preamble = text;
    else if (preamble?.[0] === '[' ? text[0] === '[' : !/^Name /i.test(text)) preamble = undefined;
    if (!preamble || line?.kind === 'title') return;
    lines[index] = /^Name /i.test(text) ? { kind: 'title', text: text.slice(5) } : { kind: 'ignored' };
  });
}

/** Says what each line is, as far as the line alone can tell. */
export function classifyLines(source: string): Line[] {
  const texts = source.split('\n').map((text) => text.replace(/[\s\u200b]+/g, ' ').trim());
  const lines = texts.map(classify);
  skipPreamble(texts, lines);
  return lines;
}
