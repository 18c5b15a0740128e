import { buttonByArrow } from '@site/primitives';
import type { KeyboardEvent, ReactElement, Ref } from 'react';
import { styled } from 'styled-components';
import type { CardGroup } from '../../core/analysis/groupCards';
import { countCards } from '../../core/decklist/decklist';
import { PlainList } from '../controls';
import { CardChoice, choiceLook, type Showing } from './CardChoice';
import { Heading } from './Heading';
import { ROOMY } from './layout';

const Cards = styled(PlainList)`
  ${choiceLook}
  margin-bottom: 16px;
  columns: 130px 3;
  gap: 8px;
  li {
    margin: 0;
    break-inside: avoid;
  }
  ${ROOMY} {
    columns: 4;
    gap: 0.3cqw;
    /* Four columns are tight at first, and whole words matter more than large ones. */
    font-size: clamp(12px, 1.5cqw, 1em);
  }
  &[data-pictured='true'] {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(105px, 22%), 1fr));
    gap: 4px;
  }
  @media print {
    && {
      display: block;
      margin-bottom: 8px;
      columns: 4;
      font-size: 9pt;
    }
  }
`;

interface CardListProps {
  groups: CardGroup[];
  shownKey?: string;
  isPictured: boolean;
  isHeld: boolean;
  onShow: (key: string, how: Showing) => void;
  /** A key that moves through the list has been let go. */
  onKeyUp: () => void;
  /** Is given the shown card's button. */
  shownRef?: Ref<HTMLButtonElement>;
}

/** The deck's cards under their headings. It is one tab stop, and arrow keys move within it. */
export function CardList(props: CardListProps): ReactElement {
  const { groups, shownKey, isHeld, isPictured, onShow, onKeyUp, shownRef } = props;

  function move(event: KeyboardEvent<HTMLElement>): void {
    const from = event.currentTarget.querySelector<HTMLElement>('button[tabindex="0"]') ?? undefined;
    const next = buttonByArrow(event, isPictured ? 'across' : 'down', from);
    if (!next) return;
    next.focus({ preventScroll: true });
    // It may have had focus already, while the pointer showed another card.
    const place = [...event.currentTarget.querySelectorAll<HTMLElement>('button')].indexOf(next);
    onShow(groups.flatMap(({ cards }) => cards)[place]?.key ?? '', 'focus');
    next.scrollIntoView({ block: 'nearest' });
  }

  return (
    <div onKeyDown={move} onKeyUp={({ key }) => /^(Arrow|Home|End)/.test(key) && onKeyUp()}>
      {groups.map(({ board, label, cards }) => (
        <div key={`${board} ${label}`}>
          <Heading>
            {label} <small>({countCards(cards)})</small>
          </Heading>
          <Cards role="list" aria-label={label} data-pictured={isPictured}>
            {cards.map((deckCard) => (
              <CardChoice
                key={deckCard.key}
                deckCard={deckCard}
                isShown={deckCard.key === shownKey}
                isHeld={isHeld && deckCard.key === shownKey}
                isPictured={isPictured}
                onShow={onShow}
                buttonRef={deckCard.key === shownKey ? shownRef : undefined}
              />
            ))}
          </Cards>
        </div>
      ))}
    </div>
  );
}
