import { counted } from '@site/primitives/core';
import type { ReactElement } from 'react';
import type { DeckCard } from '../../core/analysis/deckCard';
import { countCards } from '../../core/decklist/decklist';
import { Notice } from '../Notice';

interface FilterNoticeProps {
  query: string;
  cards: DeckCard[];
  found: DeckCard[];
}

/** What the filter found, and what it could not search. */
export function FilterNotice({ query, cards, found }: FilterNoticeProps): ReactElement {
  if (!query.trim()) return <Notice />;
  // Only a full record has a layout, and a card that has one but no rules is a plain creature.
  const unread = countCards(cards.filter(({ card }) => !card.oracleText && !card.layout));
  const none = unread > 0 ? `Nothing found for “${query}” so far.` : `No card matches “${query}”.`;
  return (
    <Notice>
      {found.length > 0 ? `${countCards(found)} of ${counted(countCards(cards), 'card')}.` : none}
      {unread > 0 && ` The rules text of ${counted(unread, 'card')} is not loaded, so it was not searched.`}
    </Notice>
  );
}
