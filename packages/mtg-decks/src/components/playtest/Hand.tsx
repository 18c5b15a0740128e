import { useEffect, useRef, type CSSProperties, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { faceUp } from '../../core/playtest/sides';
import { CardPicture } from '../card/CardPicture';
import { PlainList } from '../controls';
import { BROAD, Caption } from './looks';
import { PictureButton } from './PictureButton';
import type { Table } from './table';
import { GAP, useCardWidth } from './useCardWidth';
import { useRovingStop } from './useRovingStop';

const Held = styled.div`
  --card: clamp(52px, 9.5cqh, 128px);
  grid-area: hand;
  display: flex;
  align-items: center;
  min-height: calc(var(--card) * 1.4 + 28px);
  overflow-x: auto;
  border-radius: 10px;
  background: rgb(0 0 0 / 0.25);
  scrollbar-width: thin;
  ul {
    display: flex;
    justify-content: safe center;
    gap: 3px;
    width: 100%;
    padding: 6px 4px 2px;
  }
  /* Cards shrink until seven fit a phone. Then the hand scrolls. */
  li {
    flex: 0 1 var(--card);
    min-width: 47px;
    touch-action: pan-x;
  }
  ${BROAD} {
    --card: clamp(54px, 17cqh, 128px);
    ul {
      gap: 6px;
    }
  }
`;

const Spread = styled.div`
  grid-area: field / field / hand / hand;
  display: flex;
  overflow-y: auto;
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: ${GAP}px;
    max-width: var(--row);
    margin: auto;
    padding: ${GAP}px;
  }
`;

function Cards({ table, width }: { table: Table; width?: number }): ReactElement {
  const { game, cardOf, play, open } = table;
  const { hand } = game.zones;
  const isOwing = game.toBottom > 0;
  const [tabIndexOf, roving] = useRovingStop(hand, 'across');
  return (
    <PlainList aria-label="Hand" {...roving}>
      {hand.map((piece) => {
        const { id } = piece;
        const { name } = faceUp(cardOf(piece));
        return (
          <li key={id} data-piece={id} style={{ width }}>
            <PictureButton
              label={isOwing ? `To bottom: ${name}` : name}
              tabIndex={tabIndexOf(piece)}
              onClick={() =>
                isOwing ? play({ kind: 'move', id, to: 'bottom' }) : open({ kind: 'card', id })
              }
            >
              <CardPicture card={cardOf(piece)} sizes="auto, 130px" />
              <Caption>{isOwing ? 'To bottom' : name}</Caption>
            </PictureButton>
          </li>
        );
      })}
    </PlainList>
  );
}

export function Hand({ table }: { table: Table }): ReactElement {
  const ref = useRef<HTMLDivElement>(null);
  const latest = table.game.zones.hand.at(-1)?.id;
  // A card that is drawn joins the far end.
  useEffect(() => void ref.current?.scrollTo({ left: ref.current.scrollWidth }), [latest]);
  return (
    <Held ref={ref} data-zone="hand">
      <Cards table={table} />
    </Held>
  );
}

/** Until it is kept, the hand has the whole table. */
export function OpeningHand({ table }: { table: Table }): ReactElement {
  const { length } = table.game.zones.hand;
  const [{ width, across }, ref] = useCardWidth([length]);
  // Four and three, and never six and one.
  const columns = Math.ceil(length / Math.ceil(length / across));
  return (
    <Spread
      ref={ref}
      data-zone="hand"
      style={{ '--row': `${columns * (width + GAP) + GAP}px` } as CSSProperties}
    >
      <Cards table={table} width={width} />
    </Spread>
  );
}
