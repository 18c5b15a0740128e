import type { DeckCard } from '../../core/analysis/deckCard';
import type { CardDataProps } from '../../lookup/useCards';

export interface ToolProps {
  cards: DeckCard[];
  title?: string;
  /** Scryfall's key, if the deck's format is stated. */
  format?: string;
  data: CardDataProps;
  isCube?: boolean;
  elementSrc?: string;
}
