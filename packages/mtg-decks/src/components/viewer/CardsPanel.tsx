import { useEffect, useMemo, useState, type ReactElement, type ReactNode, type Ref } from 'react';
import { styled } from 'styled-components';
import type { DeckCard } from '../../core/analysis/deckCard';
import { filterCards, groupCards, type Grouping } from '../../core/analysis/groupCards';
import type { Card } from '../../core/cards/card';
import { preloadPicture } from '../../lookup/pictures';
import { CardList } from './CardList';
import { FilterNotice } from './FilterNotice';
import { ROOMY } from './layout';
import { ListTools, type ListView } from './ListTools';
import { ShownCard } from './ShownCard';
import { useShownCard } from './useShownCard';

export interface CardsPanelOptions {
  /** The name of the card to show first, or of any of its faces. @default the first in the list */
  initialCard?: string;
  /** Is told the name of a card that is clicked, reached by key or flipped. It may become `initialCard`. */
  onCardChange?: (name: string) => void;
  /** How the main deck is divided at first. @default 'name', which is not at all */
  initialGrouping?: Grouping;
  /** Adds your own content under the shown card's rules. */
  renderCardNote?: (card: Card) => ReactNode;
}

interface CardsPanelProps extends CardsPanelOptions {
  cards: DeckCard[];
  shownRef?: Ref<HTMLButtonElement>;
}

const Split = styled.div`
  ${ROOMY} {
    display: grid;
    grid-template: auto 1fr / minmax(0, 3fr) minmax(0, 2fr);
    grid-auto-flow: column;
    column-gap: 20px;
  }
  @media print {
    display: block;
  }
`;

export function CardsPanel(props: CardsPanelProps): ReactElement {
  const { cards, initialCard, onCardChange, initialGrouping = 'name', renderCardNote, shownRef } = props;
  const [view, setView] = useState<ListView>({ query: '', grouping: initialGrouping, isPictured: false });
  const { query, grouping, isPictured } = view;
  const groups = useMemo(() => groupCards(filterCards(cards, query), grouping), [cards, query, grouping]);
  const listed = groups.flatMap((group) => group.cards);
  const { shown, isBack, isHeld, show, flip, letGo, report } = useShownCard(
    listed,
    initialCard,
    onCardChange,
  );

  const index = shown ? listed.indexOf(shown) : 0;
  const [previous, next, back] = [
    listed[index - 1]?.card.image,
    listed[index + 1]?.card.image,
    shown?.card.backImage,
  ];
  useEffect(() => {
    [next, previous, back].forEach(preloadPicture);
  }, [previous, next, back]);

  return (
    <Split>
      <ListTools view={view} hasCategories={cards.some(({ category }) => category)} onChange={setView} />
      <div>
        <FilterNotice query={query} cards={cards} found={listed} />
        <CardList
          groups={groups}
          shownKey={shown?.key}
          isPictured={isPictured}
          isHeld={isHeld}
          onShow={show}
          onKeyUp={report}
          shownRef={shownRef}
        />
      </div>
      {shown && (
        <ShownCard card={shown.card} isBack={isBack} onFlip={flip} onPointerLeave={letGo}>
          {renderCardNote?.(shown.card)}
        </ShownCard>
      )}
    </Split>
  );
}
