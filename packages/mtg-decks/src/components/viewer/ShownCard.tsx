import { Button, token } from '@site/primitives';
import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { formatPrices } from '../../core/analysis/deckPrice';
import type { Card } from '../../core/cards/card';
import { facesOf, isDoubleFaced, turnOf } from '../../core/cards/cardFacts';
import { scryfallPage } from '../../core/cards/scryfallPage';
import { CardPicture } from '../card/CardPicture';
import { Row } from '../controls';
import { CardRules } from './CardRules';
import { DOCKED_HEIGHT, DOCKED_PICTURE, NARROW, ROOMY } from './layout';

const SHORT = '@media (max-height: 560px)';

const Panel = styled.div`
  position: sticky;
  z-index: 2;
  display: grid;
  gap: 12px;
  background: ${token('paper')};
  a {
    color: ${token('accent')};
  }
  ${ROOMY} {
    top: var(--deck-sticky-top, var(--site-sticky-top, 0px));
    grid-area: 1 / 2 / 3;
    align-self: start;
    grid-template: auto minmax(0, 1fr) / 100%;
    height: clamp(440px, 100vh - 194px, 900px);
    padding: 16px;
    border-radius: ${token('radius')};
    background: ${token('tint')};
    ${SHORT} {
      grid-template: 100% / min(45%, 72vh - 115px) minmax(0, 1fr);
      height: calc(100vh - 136px);
      padding: 10px;
    }
  }
  ${NARROW} {
    bottom: var(--deck-sticky-bottom, 0px);
    grid-template: 100% / ${DOCKED_PICTURE} minmax(0, 1fr);
    height: ${DOCKED_HEIGHT};
    padding: 8px 0;
    border-top: 1px solid ${token('line')};
    &[data-enlarged='true'] {
      grid-template: auto 130px / min(100%, 42vh);
      justify-content: center;
      height: auto;
      ${SHORT} {
        grid-template: 100% / 52vh minmax(0, 1fr);
        height: calc(72.5vh + 17px);
      }
    }
  }
  @media print {
    display: none;
  }
`;

const Picture = styled.div`
  position: relative;
  align-self: start;
  ${ROOMY} {
    width: min(100%, clamp(190px, 60vh - 190px, 450px));
    margin: 0 auto;
  }
  @media (prefers-reduced-motion: no-preference) {
    > span {
      transition: transform 0.25s;
    }
  }
`;

/** Covers the picture where it is small, so that a tap enlarges it. */
const Enlarge = styled.button`
  position: absolute;
  inset: 0;
  z-index: 2;
  width: 100%;
  border: 0;
  background: none;
  cursor: zoom-in;
  ${ROOMY} {
    display: none;
  }
`;

const Words = styled.div`
  position: relative;
  padding: 3px;
  overflow: auto;
  > div {
    margin-bottom: 6px;
  }
`;

const Poses = styled(Row)`
  position: sticky;
  top: 0;
  float: right;
  flex-direction: column;
  margin-left: 6px;
`;

interface ShownCardProps {
  card: Card;
  isBack: boolean;
  onFlip: () => void;
  onPointerLeave: () => void;
  children?: ReactNode;
}

/** The large picture, with its rules. It stays in view: beside the list, or under it where that is narrow. */
export function ShownCard({ card, isBack, onFlip, onPointerLeave, children }: ShownCardProps): ReactElement {
  const [isEnlarged, setEnlarged] = useState(false);
  const side = `${card.name} ${isBack}`;
  const [turnedSide, setTurnedSide] = useState<string>();
  if (turnedSide && turnedSide !== side) setTurnedSide(undefined);
  const isTurned = turnedSide === side;
  const turn = isBack ? 0 : turnOf(card);
  const transform = isTurned ? `rotate(${turn}deg) scale(${turn % 180 ? 488 / 680 : 1})` : undefined;

  const words = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (words.current?.scrollTop) words.current.scrollTop = 0;
  }, [side, isTurned]);

  // The rules follow the picture: the side that is up, and first the half that is upright.
  const faces = facesOf(card);
  const canFlip = isDoubleFaced(card);
  if (isBack || (isTurned && turn !== 90)) faces.reverse();

  return (
    <Panel role="group" aria-label="Shown card" data-enlarged={isEnlarged} onMouseLeave={onPointerLeave}>
      <Picture>
        <CardPicture key={card.name} card={card} isBack={isBack} loading="eager" style={{ transform }} />
        <Enlarge
          type="button"
          aria-label="Enlarge the picture"
          aria-pressed={isEnlarged}
          data-needs-script
          onClick={() => setEnlarged(!isEnlarged)}
        />
      </Picture>
      <Words ref={words}>
        {(canFlip || turn !== 0) && (
          <Poses data-needs-script>
            {canFlip && (
              <Button aria-pressed={isBack} onClick={onFlip}>
                Flip
              </Button>
            )}
            {turn !== 0 && (
              <Button aria-pressed={isTurned} onClick={() => setTurnedSide(isTurned ? undefined : side)}>
                Turn
              </Button>
            )}
          </Poses>
        )}
        <CardRules card={card} faces={canFlip ? faces.slice(0, 1) : faces} />
        <Row style={{ minWidth: 120 }}>
          <a href={scryfallPage(card)} target="_blank" rel="noreferrer">
            View on Scryfall
          </a>
          {formatPrices(card.prices)}
        </Row>
        {children}
      </Words>
    </Panel>
  );
}
