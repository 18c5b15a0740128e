import { CARD_TYPES, mainTypeOf, typesOf } from '../cards/cardFacts';
import { countCards } from '../decklist/decklist';
import type { DeckCard } from './deckCard';
import { groupCards, pluralOf } from './groupCards';

/** A card, or a group of cards, that a player hopes to draw. */
export interface DrawTarget {
  id: string;
  kind: 'Types' | 'Categories' | 'Mana values' | 'Cards';
  label: string;
  copies: number;
}

/** What can be drawn from a library. Here an artifact creature counts as both of its types. */
export function drawTargets(library: readonly DeckCard[]): DrawTarget[] {
  const target = (kind: DrawTarget['kind'], label: string, cards: DeckCard[], id = label): DrawTarget => ({
    id: `${kind} ${id}`,
    kind,
    label,
    copies: countCards(cards),
  });
  const ofType = CARD_TYPES.toReversed().map((type) => {
    const cards = library.filter(({ card }) => typesOf(card).includes(type));
    const elsewhere = countCards(cards.filter(({ card }) => mainTypeOf(card) !== type));
    const aside = elsewhere > 0 ? `, with ${elsewhere} filed under other types` : '';
    return target('Types', pluralOf(type) + aside, cards, type);
  });
  const categorised = library.filter(({ category }) => category);
  return [
    ...ofType,
    ...groupCards(categorised, 'category').map(({ label, cards }) => target('Categories', label, cards)),
    ...groupCards(library, 'manaValue')
      .filter(({ label }) => /\d/.test(label))
      .map(({ label, cards }) => target('Mana values', label, cards)),
    ...groupCards(library, 'name')
      .flatMap(({ cards }) => cards)
      .map((deckCard) => target('Cards', deckCard.card.name, [deckCard], deckCard.key)),
  ].filter(({ copies }) => copies > 0);
}
