import { Button, token } from '@site/primitives';
import { useState, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { formatPrices } from '../../core/analysis/deckPrice';
import type { Card } from '../../core/cards/card';
import { isDoubleFaced, turnOf } from '../../core/cards/cardFacts';
import { scryfallPage } from '../../core/cards/scryfallPage';
import { CardPicture } from '../card/CardPicture';
import { Row } from '../controls';
import { CardRules } from './CardRules';
import { NARROW, ROOMY } from './layout';

const Panel = styled.div`
  position: sticky;
  top: var(--deck-sticky-top, var(--site-sticky-top, 0px));
  z-index: 2;
  display: grid;
  gap: 12px;
  background: ${token('paper')};
  a {
    color: ${token('accent')};
  }
  ${ROOMY} {
    grid-area: 1 / 2 / 3;
    align-self: start;
    grid-template: auto minmax(0, 1fr) / 100%;
    height: clamp(440px, 100vh - 194px, 900px);
    padding: 16px;
    border-radius: ${token('radius')};
    background: ${token('tint')};
  }
  ${NARROW} {
    grid-template: 100% / min(40%, 140px, 24vh) minmax(0, 1fr);
    height: min(56cqw + 17px, 213px, 34vh + 17px);
    margin-bottom: 8px;
    padding: 8px 0;
    border-bottom: 1px solid ${token('line')};
    &[data-enlarged='true'] {
      grid-template: auto 130px / min(100%, 42vh);
      justify-content: center;
      height: auto;
    }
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

/** The large picture, with its rules. It stays in view: beside the list, or above it where that is narrow. */
export function ShownCard({ card, children }: { card: Card; children?: ReactNode }): ReactElement {
  const [isEnlarged, setEnlarged] = useState(false);
  const [pose, setPose] = useState({ name: card.name, isBack: false, isTurned: false });
  if (pose.name !== card.name) setPose({ name: card.name, isBack: false, isTurned: false });

  const { isBack, isTurned } = pose;
  const turn = isBack ? 0 : turnOf(card);
  const transform = isTurned ? `rotate(${turn}deg) scale(${turn % 180 ? 488 / 680 : 1})` : undefined;

  return (
    <Panel role="group" aria-label="Shown card" data-enlarged={isEnlarged}>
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
      <Words>
        {(isDoubleFaced(card) || turn !== 0) && (
          <Row data-needs-script>
            {isDoubleFaced(card) && (
              <Button
                aria-pressed={isBack}
                onClick={() => setPose({ ...pose, isBack: !isBack, isTurned: false })}
              >
                Flip
              </Button>
            )}
            {turn !== 0 && (
              <Button aria-pressed={isTurned} onClick={() => setPose({ ...pose, isTurned: !isTurned })}>
                Turn
              </Button>
            )}
          </Row>
        )}
        <CardRules card={card} />
        <Row>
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
