import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Piece } from '../../core/playtest/game';
import { faceUp, isLand } from '../../core/playtest/sides';
import { PlainList } from '../controls';
import { Bare, Caption, GOLD } from './looks';
import { PictureButton } from './PictureButton';
import { PiecePicture } from './PiecePicture';
import type { Table } from './table';
import { CAPTION_HEIGHT, GAP, useCardWidth } from './useCardWidth';
import { useRovingStop } from './useRovingStop';

const Area = styled.div`
  grid-area: field;
  display: flex;
  flex-direction: column;
  gap: ${GAP}px;
  padding: ${GAP}px;
  overflow: hidden auto;
  border-radius: 10px;
  box-shadow: inset 0 0 0 1px rgb(255 255 255 / 0.14);
  scrollbar-width: thin;
  > p {
    max-width: 24em;
    margin: auto;
    text-align: center;
    opacity: 0.85;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: ${GAP}px;
  }
  ul[aria-label='Lands'] {
    margin-top: auto;
  }
  li {
    position: relative;
  }
  &[data-shallow='true'] {
    flex-flow: row wrap;
    align-content: start;
    ul[aria-label='Lands'] {
      margin: 0 0 0 auto;
    }
  }
`;

const Permanent = styled(PictureButton)`
  touch-action: none;
  /* Turned within its own place, so that nothing moves under the next tap. */
  &[aria-pressed='true'] > span > span {
    transform: rotate(90deg) scale(0.76);
    filter: brightness(0.8);
  }
  @media (prefers-reduced-motion: no-preference) {
    > span > span {
      transition: transform 0.15s;
    }
  }
`;

const Options = styled(Bare)`
  display: flex;
  align-items: center;
  justify-content: space-between;
  height: ${CAPTION_HEIGHT - 2}px;
  margin-top: 2px;
  padding: 0 3px 0 4px;
  background: rgb(0 0 0 / 0.3);
  &::after {
    content: '';
    flex: none;
    margin-left: 1px;
    border: 3.5px solid #0000;
    border-top: 5px solid;
    border-bottom: 0;
  }
`;

const Counters = styled.span`
  position: absolute;
  top: 24%;
  right: -3px;
  z-index: 2;
  display: grid;
  justify-items: end;
  gap: 2px;
  pointer-events: none;
  b {
    padding: 0 5px;
    border-radius: 9px;
    background: ${GOLD};
    box-shadow: 0 1px 3px #000;
    color: #1c1714;
    font-size: 12px;
    white-space: nowrap;
  }
`;

/** Three +1/+1 counters read +3/+3. */
function badgesOf({ counters = {} }: Piece): string[] {
  return Object.entries(counters)
    .filter(([, count]) => count > 0)
    .map(([name, count]) => {
      if (name.includes('/')) return name.replaceAll('1', String(count));
      return name === 'Loyalty' ? `Loyalty ${count}` : `× ${count}`;
    });
}

/** Cards arrange themselves, lands apart, and shrink to stay in view. */
export function Battlefield({ table: { game, cardOf, play, open } }: { table: Table }): ReactElement {
  const { battlefield } = game.zones;
  const lands = battlefield.filter((piece) => isLand(cardOf(piece), piece.side));
  const others = battlefield.filter((piece) => !lands.includes(piece));
  const [{ width, isShallow }, ref] = useCardWidth([others.length, lands.length], 124);
  // Down leads from a card to its options, and left and right to its neighbours.
  const [tabIndexOf, roving] = useRovingStop([...others, ...lands], 'down');

  function show(piece: Piece): ReactElement {
    const { id, side, isTapped = false } = piece;
    const { name } = faceUp(cardOf(piece), side);
    const badges = badgesOf(piece);
    return (
      <li key={id} data-piece={id} style={{ width }}>
        <Permanent
          label={[`Tap ${name}`, ...badges].join(', ')}
          aria-pressed={isTapped}
          tabIndex={tabIndexOf(piece)}
          onClick={() => play({ kind: 'tap', id })}
        >
          <PiecePicture card={cardOf(piece)} side={side} sizes="auto, 130px" />
        </Permanent>
        <Counters aria-hidden>
          {badges.map((badge) => (
            <b key={badge}>{badge}</b>
          ))}
        </Counters>
        <Options
          aria-label={`Options for ${name}`}
          tabIndex={tabIndexOf(piece)}
          onClick={() => open({ kind: 'card', id })}
        >
          <Caption>{name}</Caption>
        </Options>
      </li>
    );
  }

  return (
    <Area
      ref={ref}
      role="group"
      aria-label="Battlefield"
      data-zone="battlefield"
      data-shallow={isShallow}
      {...roving}
    >
      {battlefield.length === 0 && <p>Choose a card in your hand to play it, or drag it here.</p>}
      {others.length > 0 && <PlainList aria-label="Permanents">{others.map(show)}</PlainList>}
      {lands.length > 0 && <PlainList aria-label="Lands">{lands.map(show)}</PlainList>}
    </Area>
  );
}
