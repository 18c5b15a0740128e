import type { Line } from './classifyLines';
import { quote } from './reading';

const NOT_IN_ANY_NAME = /[{}<>=;@$%\\~`\ufffd\p{Cc}]|,[^ \d]|^[-\d.,]+ (?!World|Light)|^\d+x?$/iu;
const MAX_WORDS = 12;

const hasQuantity = (line?: Line): boolean => line?.kind === 'card' && line.card.quantity !== undefined;

/** A card line with no quantity, printing or board: nothing but words. */
function bareText(line?: Line): string | undefined {
  if (line?.kind !== 'card' || hasQuantity(line)) return undefined;
  return line.card.set || line.card.zone || line.card.category ? undefined : line.card.name;
}

/** Card names capitalise their first and last words, and prose does not. */
const isCapitalised = (name: string): boolean => !/^\p{Ll}| \p{Ll}[^\p{Lu} ]*$/u.test(name);

/**
 * A line of bare words may be a card with no quantity, a category such as "burn", the deck's title or a
 * stray remark. Decides from how the rest of the list is written.
 */
export function resolveBareLines(lines: Line[]): Line[] {
  if (!lines.some(bareText)) return lines;
  const counted = lines.flatMap((line) => (line.kind === 'card' && hasQuantity(line) ? line.card : []));
  const isGap = (index: number): boolean =>
    !['card', 'heading', 'problem'].includes(lines[index]?.kind ?? '');
  const leadsGroup = (index: number): boolean => isGap(index - 1) && hasQuantity(lines[index + 1]);

  const usesQuantities = counted.length > 0 && counted.length >= lines.filter(bareText).length;
  const usesCapitals = usesQuantities && counted.every(({ name }) => isCapitalised(name));
  const leaders = lines.filter(
    (line, index) => leadsGroup(index) && (bareText(line) || line.kind === 'heading'),
  );
  const firstIndex = lines.findIndex((_, index) => !isGap(index));
  const lacksOnlyCommander = counted.reduce((total, { quantity = 0 }) => total + quantity, 0) === 99;

  return lines.map((line, index) => {
    const text = bareText(line);
    if (!text || line.kind !== 'card') return line;
    const isName = !NOT_IN_ANY_NAME.test(text) && text.split(' ').length <= MAX_WORDS;
    const isCard = isName && (isCapitalised(text) || !usesCapitals);
    if (usesQuantities && isName && /\p{L}/u.test(text) && !(index === firstIndex && lacksOnlyCommander)) {
      const isAlone = isGap(index - 1) && isGap(index + 1);
      if (index === firstIndex && (isAlone || lines[index + 1]?.kind === 'heading'))
        return { kind: 'title', text };
      const isCategory =
        leaders.length > 1 ? leadsGroup(index) || (isAlone && !isCard) : leadsGroup(index) && !isCard;
      if (isCategory && text.split(' ').length <= (leaders.length > 1 ? MAX_WORDS : 2))
        return { kind: 'heading', text };
    }
    return isCard
      ? line
      : { kind: 'problem', text: `${quote(line.text)} is not a card. Write it like "4 Shock".` };
  });
}
