import { plainText } from '../plainText';
import type { Block, Inline } from '../tree';
import type { FactEntry } from '../views';

type Facts = FactEntry['facts'];

/** Fewer labels than this are remarks, such as "Note:". */
const FEWEST_LABELS = 3;
/** Fifth edition writes these with no colon. Other words in bold may only be stressed. */
const BARE_LABEL =
  /^(armou?r class|ac|hit points|hp|speed|initiative|saving throws|skills|senses|languages|challenge|cr|(damage|condition) \w+)$/i;
const BETWEEN_FACTS = /[|;,·•]\s*$/;
/** "Tier 2 Bruiser", or "Primary weapon - Tier 4". */
const RANK = /^(?:[^.]{0,30}[-–,] )?(tier|level) (\d+)\b[^.:]{0,30}$/i;

function linesOf(block: Block): Inline[][] {
  if (block.type !== 'paragraph') return [];
  const lines: Inline[][] = [[]];
  for (const inline of block.children) {
    if (typeof inline === 'object' && inline.type === 'break') lines.push([]);
    else lines.at(-1)?.push(inline);
  }
  return lines;
}

function labelOf(inline: Inline, next: Inline = ''): string | undefined {
  if (typeof inline !== 'object' || inline.type !== 'strong') return undefined;
  const words = plainText(inline.children).trim();
  const isLabel = words.endsWith(':') || plainText([next]).startsWith(':') || BARE_LABEL.test(words);
  return isLabel ? words.replace(/:$/, '') : undefined;
}

/** `**Range:** 60 feet`, or several side by side: `**HP:** 10 | **Stress:** 6`. */
function factsOnLine(line: Inline[]): Facts {
  const facts: Facts = [];
  for (const [position, inline] of line.entries()) {
    const label = labelOf(inline, line[position + 1]);
    const last = facts.at(-1);
    if (label && (!last || BETWEEN_FACTS.test(last[1]))) facts.push([label, '']);
    else if (last) last[1] += plainText([inline]);
    else return [];
  }
  return facts.map(([label, value]) => [label, value.replace(/^:/, '').replace(BETWEEN_FACTS, '')]);
}

/** A line that is all in bold or italics, and gives a tier or a level. */
function rankOnLine([only, ...rest]: Inline[]): Facts {
  const isStyled = typeof only === 'object' && (only.type === 'strong' || only.type === 'emphasis');
  const [, kind, number] = (isStyled && !plainText(rest).trim() && RANK.exec(plainText([only]))) || [];
  return kind && number ? [[/tier/i.test(kind) ? 'Tier' : 'Level', number]] : [];
}

/** The facts that are written as running text, with their labels in bold. */
export function labelledFacts(blocks: Block[]): Facts {
  const lines = blocks.flatMap(linesOf);
  // A list of labels with colons is a fact box already, unless it is a list of remarks.
  const items = blocks.flatMap((block) => (block.type === 'list' ? block.items.flat().flatMap(linesOf) : []));
  const facts = [
    ...lines.flatMap(factsOnLine),
    ...items.flatMap(factsOnLine).filter(([label]) => BARE_LABEL.test(label)),
  ];
  const rank = lines.flatMap(rankOnLine).slice(0, 1);
  return facts.length >= (rank.length > 0 ? 1 : FEWEST_LABELS) ? [...rank, ...facts] : [];
}
