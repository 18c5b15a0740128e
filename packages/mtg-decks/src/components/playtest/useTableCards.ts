import { useMemo } from 'react';
import type { Card } from '../../core/cards/card';
import { requestKey } from '../../core/cards/cardName';
import type { Game, Identity, Piece } from '../../core/playtest/game';
import { useCards } from '../../lookup/useCards';
import type { ToolProps } from '../tools/toolProps';
import { useDeckTokens } from '../tools/useDeckTokens';

export const standsFor = (card: Identity, { id, name, stats }: Card): boolean =>
  card.id ? card.id === id : card.name === name && card.stats === stats;

/** The data of each piece, and the deck's tokens, which are looked up only once they are wanted. */
export function useTableCards(
  { cards, data }: ToolProps,
  { zones }: Game,
  wantsTokens: boolean,
): { cardOf: (piece: Piece) => Card; tokens: Card[] } {
  const listed = useMemo(() => new Map(cards.map((entry) => [requestKey(entry), entry.card])), [cards]);
  // A saved game may hold cards that have since left the list.
  const unlisted = useMemo(
    () =>
      Object.values(zones)
        .flatMap((pieces) =>
          pieces.flatMap(({ card, isToken }) => (isToken || listed.has(requestKey(card)) ? [] : card)),
        )
        .sort((a, b) => a.name.localeCompare(b.name)),
    [zones, listed],
  );
  const { cardFor } = useCards(unlisted, data);
  const isWanted = wantsTokens || zones.battlefield.some((piece) => piece.isToken);
  const tokens = useDeckTokens({ cards, data }, isWanted).tokens.map(({ token }) => token);

  function cardOf(piece: Piece): Card {
    const { card } = piece;
    const fromList = listed.get(requestKey(card));
    if (!piece.isToken) return fromList ?? cardFor(card);
    const typeLine = card.stats ? 'Token Creature' : 'Token';
    return tokens.find((token) => standsFor(card, token)) ?? fromList ?? { ...card, manaCost: '', typeLine };
  }
  return { cardOf, tokens };
}
