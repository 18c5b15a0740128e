import { useRef, useState, type ReactElement, type SyntheticEvent } from 'react';
import { styled } from 'styled-components';
import { locate } from '../../core/playtest/game';
import { entering } from '../../core/playtest/sides';
import { Actions, LifeTotals, News, TableButtons, type FullScreen } from './Bars';
import { Battlefield } from './Battlefield';
import { Hand, OpeningHand } from './Hand';
import { pieceAt, pressKey } from './keys';
import { BROAD, CHALK, GOLD, SPACIOUS } from './looks';
import { PiecePicture } from './PiecePicture';
import { Piles } from './Piles';
import type { Table } from './table';
import { useDrag } from './useDrag';
import { useKeptFocus } from './useKeptFocus';

const Cloth = styled.div`
  position: relative;
  isolation: isolate;
  display: grid;
  grid-template:
    'scores scores' 'news corner' 'field field' minmax(0, 1fr)
    'hand hand' 'piles piles' 'actions actions' / minmax(0, 1fr) auto;
  gap: 4px;
  height: 100%;
  padding: 6px;
  overflow: hidden;
  border-radius: inherit;
  background: radial-gradient(at 40% 35%, #ffffff14, #00000040) var(--deck-table, #21493d);
  color: ${CHALK};
  touch-action: manipulation;
  -webkit-user-select: none;
  user-select: none;
  -webkit-touch-callout: none;
  &&:focus-visible {
    outline: none;
  }
  &&& :focus-visible {
    outline: 2px solid ${GOLD};
    outline-offset: 1px;
  }
  img {
    pointer-events: none;
  }
  ${['battlefield', 'hand', 'library', 'graveyard', 'exile', 'command'].map((zone) => `&[data-over='${zone}'] [data-zone='${zone}']`).join()} {
    box-shadow: inset 0 0 0 2px ${GOLD};
  }
  ${BROAD} {
    grid-template: 'main side' 100% / minmax(0, 1fr) clamp(232px, 22cqw, 290px);
    gap: 8px;
  }
`;

/** On a narrow table its parts take their places in one grid. On a broad one they form two columns. */
const Column = styled.div`
  display: contents;
  ${BROAD} {
    display: grid;
    grid-area: main;
    grid-template: 'field' minmax(0, 1fr) 'hand' / 100%;
    gap: 4px;
    &[data-side] {
      grid-area: side;
      grid-template:
        'news corner' 'preview preview' minmax(0, 1fr)
        'scores scores' 'piles piles' 'actions actions' / minmax(0, 1fr) auto;
    }
  }
`;

const Preview = styled.div`
  display: none;
  ${SPACIOUS} {
    display: grid;
    grid-area: preview;
    container-type: size;
    place-items: center;
    > div {
      width: min(100cqw, 69cqh);
    }
  }
`;

const Carried = styled.div`
  position: absolute;
  z-index: 5;
  width: clamp(64px, 14cqh, 110px);
  translate: -50% -80%;
  rotate: 4deg;
  pointer-events: none;
`;

/** The playing surface. `isCovered` says that a sheet is open over it. */
export function Felt({
  table,
  isCovered,
  ...fullScreen
}: { table: Table; isCovered: boolean } & FullScreen): ReactElement {
  const { game, cardOf, play, open } = table;
  const ref = useRef<HTMLDivElement>(null);
  const keepFocus = useKeptFocus(ref, isCovered);
  const [pointedAt, setPointedAt] = useState<number>();
  const point = (event: SyntheticEvent): void => setPointedAt(pieceAt(event) ?? pointedAt);
  const [drag, dragging] = useDrag((id, to) => {
    const piece = locate(game, id)?.piece;
    if (piece) play(to === 'battlefield' ? entering(id, cardOf(piece)) : { kind: 'move', id, to });
  });

  const carried = locate(game, drag?.id)?.piece;
  const pointed = locate(game, pointedAt);
  const shown =
    pointed && pointed.zone !== 'library' ? pointed.piece : (game.zones.command[0] ?? game.zones.hand[0]);

  return (
    <Cloth
      ref={ref}
      tabIndex={-1}
      data-over={drag?.over}
      {...(game.turn > 0 && dragging)}
      onKeyDown={(event) => pressKey(event, table)}
      onMouseOver={point}
      onFocus={(event) => {
        keepFocus(event);
        point(event);
      }}
      onContextMenu={(event) => {
        const id = pieceAt(event);
        if (id === undefined) return;
        event.preventDefault();
        if (!drag) open({ kind: 'card', id });
      }}
    >
      <Column>
        {game.turn === 0 ? (
          <OpeningHand table={table} />
        ) : (
          <>
            <Battlefield table={table} />
            <Hand table={table} />
          </>
        )}
      </Column>
      <Column data-side>
        <News table={table} />
        <TableButtons table={table} {...fullScreen} />
        <Preview aria-hidden>
          <div>{shown && <PiecePicture card={cardOf(shown)} side={shown.side} />}</div>
        </Preview>
        <LifeTotals table={table} />
        <Piles table={table} />
        <Actions table={table} />
      </Column>
      {drag && carried && (
        <Carried aria-hidden style={{ left: drag.x, top: drag.y }}>
          <PiecePicture card={cardOf(carried)} side={carried.side} />
        </Carried>
      )}
    </Cloth>
  );
}
