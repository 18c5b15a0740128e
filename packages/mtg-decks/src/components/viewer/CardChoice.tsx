import { token } from '@site/primitives';
import { memo, useRef, type MouseEvent, type ReactElement, type Ref } from 'react';
import { css } from 'styled-components';
import type { DeckCard } from '../../core/analysis/deckCard';
import { toneGradient } from '../../core/art/palette';
import { coloursOf, mainTypeOf } from '../../core/cards/cardFacts';
import { CardPicture } from '../card/CardPicture';
import { DOCKED_HEIGHT, NARROW } from './layout';

const CROSSING_DELAY_MS = 150;

/** For the list to wear. One rule for a hundred plain buttons draws faster than a hundred styled ones. */
export const choiceLook = css`
  button {
    display: flex;
    align-items: baseline;
    gap: 6px;
    width: 100%;
    min-height: 25px;
    padding: 3px 4px;
    border: 0;
    border-radius: 5px;
    background: none;
    color: inherit;
    font: 1em/1.3 ${token('font-body')};
    text-align: left;
    cursor: pointer;
    /* Clear of the notice and the shown card, which stick to the foot of the window. */
    scroll-margin-block: 8px 40px;
    &[aria-current='true'] {
      background: ${token('accent')};
      color: ${token('on-accent')};
      @media (forced-colors: active) {
        outline: 1px solid;
      }
    }
    @media (hover: hover) {
      &[data-held='true'] {
        box-shadow:
          inset 0 0 0 2px ${token('accent')},
          inset 0 0 0 3px ${token('on-accent')};
      }
    }
    &[data-pictured='true'] {
      flex-wrap: wrap;
      padding: 4px;
    }
    @media (pointer: coarse) {
      padding-block: 9px;
    }
    ${NARROW} {
      scroll-margin-bottom: calc(${DOCKED_HEIGHT} + 40px);
    }
  }
  button > b {
    flex: none;
    min-width: 1.5em;
    padding: 0 0.2em;
    border-radius: 4px;
    color: #1c1714;
    font-size: 0.9em;
    font-weight: 600;
    text-align: center;
  }
  button > :last-child {
    flex: 1;
    min-width: 0;
    overflow-wrap: break-word;
    text-transform: capitalize;
  }
  @media print {
    && button {
      min-height: 0;
      padding: 1px 0;
      background: none;
      box-shadow: none;
      outline: none;
      color: inherit;
      > [aria-hidden] {
        display: none;
      }
    }
  }
`;

/** A first click holds its card against hovering, and a second lets it go. */
export type Showing = 'hover' | 'focus' | 'hold' | 'release';

interface CardChoiceProps {
  deckCard: DeckCard;
  isShown: boolean;
  isPictured: boolean;
  isHeld: boolean;
  onShow: (key: string, how: Showing) => void;
  buttonRef?: Ref<HTMLButtonElement>;
}

/** One line of the list, or one cell of the picture grid. */
export const CardChoice = memo(function CardChoice(props: CardChoiceProps): ReactElement {
  const { deckCard, isShown, isHeld, isPictured, onShow, buttonRef } = props;
  const { key, quantity, card, isCompanion } = deckCard;
  const delay = useRef<ReturnType<typeof setTimeout>>(undefined);
  const show = (): void => onShow(key, 'hover');

  // Movement and not entry, so that a list that opens or scrolls under a resting pointer keeps its card.
  function hover({ movementX, movementY }: MouseEvent): void {
    clearTimeout(delay.current);
    // A pointer gliding to the right is on its way to the shown card's buttons.
    const isCrossing = movementX > Math.abs(movementY) && movementX < 80;
    if (isCrossing) delay.current = setTimeout(show, CROSSING_DELAY_MS);
    else show();
  }

  return (
    <li>
      <button
        ref={buttonRef}
        type="button"
        tabIndex={isShown ? 0 : -1}
        aria-current={isShown}
        data-pictured={isPictured}
        data-held={isHeld || undefined}
        title={isHeld ? 'Held. Click again to let it go.' : undefined}
        onClick={({ detail }) => onShow(key, detail > 1 || (detail === 1 && !isHeld) ? 'hold' : 'release')}
        onFocus={() => onShow(key, 'focus')}
        onMouseMove={hover}
        onMouseLeave={() => clearTimeout(delay.current)}
      >
        {isPictured && (
          <span aria-hidden style={{ width: '100%' }}>
            <CardPicture card={card} sizes="auto, 200px" />
          </span>
        )}
        <b
          style={{
            background: mainTypeOf(card) === 'Land' ? '#e3d3bd' : toneGradient(coloursOf(card), 0.55),
          }}
        >
          {quantity}
        </b>{' '}
        <span>
          {card.name}
          {isCompanion && <i> (companion)</i>}
        </span>
      </button>
    </li>
  );
});
