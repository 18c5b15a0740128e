import { decodeText, type Problem } from '@site/primitives/core';
import { toDeckCards, type DeckCard } from '../../core/analysis/deckCard';
import type { Card } from '../../core/cards/card';
import { mainTypeOf, manaValueOf } from '../../core/cards/cardFacts';
import { onBoard, type Decklist } from '../../core/decklist/decklist';
import { exportDecklist, readsBack } from '../../core/decklist/exportDecklist';
import { BASIC_LAND } from '../../core/decklist/headings';
import { DECK_XML, MAX_BYTES, parseDecklist } from '../../core/decklist/parseDecklist';
import { readCsv } from '../../core/decklist/readCsv';
import { formatNamed, type Format } from '../../core/formats';
import type { Catalogue } from './catalogue';
import { publicText, unclosedComment, withoutHiddenText } from './publicText';
import type { SourceFile } from './sourceFile';
import { whyNoDecklist } from './whyNoDecklist';

/** The kind of every warning that a sync would mend. */
export const MISSING_FACTS = 'cards missing from cards.json';

const FORMAT_LINE = /^[/# \t]*format ?[:=](.+)|<format>([^<]+)/im;

export interface ReadList {
  decklist: Decklist;
  cards: DeckCard[];
  /** What to serve as its `.txt` file. */
  text: string;
  /** The format that the list itself names. */
  format?: Format;
  /** Why the file seems to be no decklist. */
  doubt?: string;
  /** Warnings of the lines that could not be read. */
  problems: Problem[];
}

/** One warning for each likely slip, and one for all the cards that are simply new. */
export function missingFacts(cards: DeckCard[], { find, nearest }: Catalogue): Problem[] {
  const missing = cards.filter((card) => !find(card)).map((card) => ({ ...card, guess: nearest(card.name) }));
  const warnings = missing.flatMap(({ name, line = 1, guess }) =>
    guess
      ? {
          line,
          message: `"${name}" is not in cards.json. Did you mean "${guess}"? If not, run "npm run cards:sync".`,
        }
      : [],
  );
  const [first, ...others] = missing.filter(({ guess }) => !guess);
  if (first) {
    const subject =
      others.length > 0 ? `"${first.name}" and ${others.length} more are` : `"${first.name}" is`;
    const message = `${subject} not in cards.json, so must be looked up by each visitor. Run "npm run cards:sync".`;
    warnings.push({ line: first.line ?? 1, message });
  }
  return warnings.map((warning) => ({ ...warning, severity: 'warning', kind: MISSING_FACTS }));
}

export function readList(file: SourceFile, catalogue: Catalogue): ReadList {
  const bytes = file.read();
  const written = bytes.length > MAX_BYTES ? '' : decodeText(bytes);
  const isText = !DECK_XML.test(written) && !readCsv(written);
  const source = isText ? withoutHiddenText(written) : written;
  const parsed = parseDecklist(source || bytes);
  const shown = isText ? publicText(source, parsed) : source;
  // The parser takes any comment above a card for its category, but a note is not for visitors.
  const entries = parsed.entries.map(({ category, ...entry }) =>
    category && shown.includes(category) ? { ...entry, category } : entry,
  );
  const cards = toDeckCards(entries, catalogue.cardFor);
  const [, stated, tagged] = FORMAT_LINE.exec(source) ?? [];
  const isServedAsWritten =
    isText && file.extension === 'txt' && (shown === source || readsBack(shown, entries));
  return {
    decklist: { ...parsed, entries },
    cards,
    text: isServedAsWritten ? shown : exportDecklist(cards, 'text'),
    format: formatNamed(stated ?? tagged ?? ''),
    doubt: whyNoDecklist(file, source, parsed, catalogue),
    problems: [...parsed.problems, ...unclosedComment(written)].map((problem) => ({
      kind: 'unread lines of decklists',
      ...problem,
      severity: 'warning',
    })),
  };
}

/** The commander, or else the spell on which the deck spends the most mana. */
export function signatureCard(cards: DeckCard[]): Card | undefined {
  function weight({ card, quantity }: DeckCard): number {
    if (mainTypeOf(card) === 'Land' || BASIC_LAND.test(card.name)) return -1;
    return quantity * (card.typeLine ? manaValueOf(card) : 0.1);
  }
  const byWeight = onBoard(cards, 'main').sort((a, b) => weight(b) - weight(a));
  return [...onBoard(cards, 'commander'), ...byWeight, ...cards][0]?.card;
}
