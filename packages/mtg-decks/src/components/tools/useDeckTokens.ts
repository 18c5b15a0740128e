import { useMemo } from 'react';
import { deckTokens, type DeckToken } from '../../core/analysis/deckTokens';
import { useCards, type CardLookUp } from '../../lookup/useCards';
import type { ToolProps } from './toolProps';

/** The deck's tokens. Their pictures are looked up only once someone has asked for them. */
export function useDeckTokens(
  { cards, data }: Pick<ToolProps, 'cards' | 'data'>,
  isWanted = true,
): { tokens: DeckToken[]; lookUp: CardLookUp } {
  // A name alone may fit many tokens, or a real card.
  const identified = useMemo(
    () => (isWanted ? cards.flatMap(({ card }) => card.tokens ?? []).filter(({ id }) => id) : []),
    [cards, isWanted],
  );
  const lookUp = useCards(identified, { ...data, cards: identified });
  return {
    lookUp,
    tokens: deckTokens(cards, (token) => (token.id && isWanted ? lookUp.cardFor(token) : token)),
  };
}
