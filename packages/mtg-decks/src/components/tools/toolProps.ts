import type { DeckCard } from '../../core/analysis/deckCard';
import type { CardDataProps } from '../../lookup/useCards';

export interface ToolProps {
  cards: DeckCard[];
  title?: string;
  data: CardDataProps;
  isCube?: boolean;
}
