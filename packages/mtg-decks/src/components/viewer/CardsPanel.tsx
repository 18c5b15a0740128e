import { useEffect, useMemo, useState, type ReactElement, type ReactNode, type Ref } from 'react';
import { styled } from 'styled-components';
import type { DeckCard } from '../../core/analysis/deckCard';
import { filterCards, groupCards, type Grouping } from '../../core/analysis/groupCards';
import type { Card } from '../../core/cards/card';
import { isNameOf } from '../../core/cards/cardName';
import { preloadPicture } from '../../lookup/pictures';
import { Notice } from '../Notice';
import { CardList } from './CardList';
import { ROOMY } from './layout';
import { ListTools, type ListView } from './ListTools';
import { ShownCard } from './ShownCard';

export interface CardsPanelOptions {
  /** The name of the card to show first. @default the first in the list */
  initialCard?: string;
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
  /* The shown card follows the list for a keyboard, but sits above it where the viewer is narrow. */
  display: flex;
  flex-direction: column;
  > :nth-child(2) {
    order: 1;
  }
  ${ROOMY} {
    display: grid;
    grid-template: auto 1fr / minmax(0, 3fr) minmax(0, 2fr);
    column-gap: 20px;
  }
`;

export function CardsPanel(props: CardsPanelProps): ReactElement {
  const { cards, initialCard, initialGrouping = 'name', renderCardNote, shownRef } = props;
  const [view, setView] = useState<ListView>({ query: '', grouping: initialGrouping, isPictured: false });
  const [chosenKey, setChosenKey] = useState<string>();
  const [lastInitialCard, setLastInitialCard] = useState(initialCard);
  if (initialCard !== lastInitialCard) {
    setLastInitialCard(initialCard);
    setChosenKey(undefined);
  }

  const { query, grouping, isPictured } = view;
  const groups = useMemo(() => groupCards(filterCards(cards, query), grouping), [cards, query, grouping]);
  const listed = groups.flatMap((group) => group.cards);
  const shown =
    listed.find(({ key }) => key === chosenKey) ??
    listed.find(({ card }) => initialCard && isNameOf(initialCard, card)) ??
    listed[0];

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
        <CardList
          groups={groups}
          shownKey={shown?.key}
          isPictured={isPictured}
          onShow={setChosenKey}
          shownRef={shownRef}
        />
        <Notice>{!shown && `No card matches “${query}”.`}</Notice>
      </div>
      {shown && <ShownCard card={shown.card}>{renderCardNote?.(shown.card)}</ShownCard>}
    </Split>
  );
}
