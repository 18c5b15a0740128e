import type { Problem } from '@site/primitives/core';
import type { DeckCard } from '../../core/analysis/deckCard';
import type { Format } from '../../core/formats';
import { judgeCards } from '../../core/legality/checkDeck';

/** A deck that breaks its format's rules is still published, so these are warnings. */
export function brokenRules(cards: readonly DeckCard[], format: Format): Problem[] {
  return judgeCards(cards, format).problems.map((problem) => ({
    ...problem,
    severity: 'warning',
    kind: 'decks that break their format’s rules',
  }));
}
