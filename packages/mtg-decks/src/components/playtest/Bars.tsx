import { Button, Icon } from '@site/primitives';
import { counted } from '@site/primitives/core';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { canMulligan, priceOfKeeping, TALLIES } from '../../core/playtest/game';
import { isLand } from '../../core/playtest/sides';
import { Bare, BROAD, GOLD } from './looks';
import type { Table } from './table';
import { newSeed } from './useGame';

const ENLARGE = 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5';
const SHRINK = 'M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5';
const MENU = 'M4 6h16M4 12h16M4 18h16';

const Scores = styled.div`
  grid-area: scores;
  display: flex;
  gap: 4px;
  > div {
    flex: 1;
    display: flex;
    min-width: 0;
    border-radius: 8px;
    background: rgb(0 0 0 / 0.25);
  }
  button {
    height: 44px;
    font-size: 20px;
    line-height: 1;
  }
  button:nth-child(2) {
    flex: 0 0 48px;
    font-weight: 600;
  }
  small {
    display: block;
    font-size: 11px;
    font-weight: 400;
  }
`;

export function LifeTotals({ table: { game, play, open } }: { table: Table }): ReactElement {
  return (
    <Scores>
      {(['Life', 'Opponent'] as const).map((tally) => (
        <div key={tally}>
          <Bare aria-label={`${tally}: remove 1`} onClick={() => play({ kind: 'tally', tally, by: -1 })}>
            −
          </Bare>
          <Bare onClick={() => open({ kind: 'tallies' })}>
            <small>{tally}</small> {game.tallies[tally]}
          </Bare>
          <Bare aria-label={`${tally}: add 1`} onClick={() => play({ kind: 'tally', tally, by: 1 })}>
            +
          </Bare>
        </div>
      ))}
    </Scores>
  );
}

const Corner = styled.div`
  grid-area: corner;
  display: flex;
  justify-content: end;
  button {
    display: grid;
    place-items: center;
    width: 40px;
    height: 44px;
    font-size: 16px;
  }
`;

export interface FullScreen {
  isFull: boolean;
  onResize: () => void;
}

export function TableButtons({ table, isFull, onResize }: { table: Table } & FullScreen): ReactElement {
  const size = isFull ? 'Leave full screen' : 'Full screen';
  return (
    <Corner>
      <Bare aria-label="More" title="New game and more" onClick={() => table.open({ kind: 'menu' })}>
        <Icon path={MENU} />
      </Bare>
      <Bare aria-label={size} title={size} data-resize onClick={onResize}>
        <Icon path={isFull ? SHRINK : ENLARGE} />
      </Bare>
    </Corner>
  );
}

const Words = styled.p`
  grid-area: news;
  align-self: center;
  height: 2.5em;
  margin: 0 4px;
  overflow: hidden;
  font-size: 13px;
  line-height: 1.25;
  b {
    color: ${GOLD};
  }
  ${BROAD} {
    height: auto;
    max-height: 3.75em;
  }
`;

function newsOf({ game, cardOf }: Table): [heading: string, news: string] {
  const { turn, toBottom, mulligans, zones, tallies } = game;
  if (turn > 0) {
    const counters = TALLIES.slice(2).flatMap((tally) =>
      tallies[tally] ? `${tally} ${tallies[tally]}` : [],
    );
    return [[`Turn ${turn}`, `${zones.hand.length} in hand`, ...counters].join(' · '), game.news];
  }
  if (toBottom > 0) return [`Choose ${toBottom}`, 'to put on the bottom of the library.'];
  const cards = zones.hand.map(cardOf);
  const lands = cards.every(({ typeLine }) => typeLine)
    ? `${counted(cards.filter((card) => isLand(card)).length, 'land')}. `
    : '';
  const price = priceOfKeeping(game);
  if (price > 0) return [`Mulligan ${mulligans}`, `${lands}Keep, and ${price} must go to the bottom.`];
  if (mulligans > 0) return ['Free mulligan', `${lands}Keep all ${cards.length}.`];
  return ['Opening hand', `${lands}${game.freeMulligans > 0 ? 'The first mulligan is free.' : ''}`];
}

export function News({ table }: { table: Table }): ReactElement {
  const [heading, news] = newsOf(table);
  return (
    <Words role="status">
      <b>{heading}</b> <br />
      {news}
    </Words>
  );
}

const Buttons = styled.div`
  grid-area: actions;
  display: flex;
  gap: 4px;
  button {
    flex: 1 1 auto;
    padding-inline: 4px;
    white-space: nowrap;
  }
  button:last-child {
    border-color: ${GOLD};
    background: ${GOLD};
    color: #1c1714;
  }
  ${BROAD} {
    display: grid;
    grid-template-columns: 1fr 1fr;
  }
`;

export function Actions({ table }: { table: Table }): ReactElement {
  const { game, play, open, undo, canUndo, restart } = table;
  return (
    <Buttons>
      <Button aria-disabled={!canUndo} onClick={undo}>
        Undo
      </Button>
      {game.turn === 0 ? (
        <>
          <Button key="new" onClick={restart}>
            New hand
          </Button>
          <Button
            key="mulligan"
            aria-disabled={!canMulligan(game)}
            onClick={() => play({ kind: 'mulligan', seed: newSeed() })}
          >
            Mulligan
          </Button>
          <Button
            key="keep"
            data-home
            aria-disabled={game.toBottom > 0}
            onClick={() => play({ kind: 'keep' })}
          >
            Keep
          </Button>
        </>
      ) : (
        <>
          <Button onClick={() => open({ kind: 'tokens' })}>Tokens</Button>
          <Button data-home onClick={() => play({ kind: 'draw' })}>
            Draw
          </Button>
          {/* It appears where Keep was, so a double tap on that must not skip the first turn. */}
          <Button onClick={({ detail }) => (detail < 2 || game.turn > 1) && play({ kind: 'nextTurn' })}>
            Next turn
          </Button>
        </>
      )}
    </Buttons>
  );
}
