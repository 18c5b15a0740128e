import { Button, token } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Card } from '../../core/cards/card';
import { locate, TALLIES } from '../../core/playtest/game';
import { Remark } from '../tools/parts';
import { CardTray } from './CardTray';
import { CARD_KEYS, TABLE_KEYS } from './keys';
import { Choices } from './looks';
import { LibraryTray, PileTray, TopTray } from './PileTray';
import { Stepper } from './Stepper';
import type { Table, View } from './table';
import { TokenTray } from './TokenTray';
import { Tray } from './Tray';

const Tallies = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(280px, 1fr));
  gap: 8px 40px;
  margin-bottom: 14px;
`;

const Keys = styled.p`
  line-height: 2;
  span {
    display: inline-block;
    margin-left: 1em;
  }
  kbd {
    padding: 1px 6px;
    border: 1px solid ${token('line')};
    border-radius: 4px;
    background: ${token('tint')};
    font: inherit;
  }
  @media (hover: none) {
    display: none;
  }
`;

function Menu({ table: { game, play, open, restart } }: { table: Table }): ReactElement {
  const closing = (act: () => void) => () => {
    act();
    open();
  };
  return (
    <Tray title="The table" onClose={() => open()}>
      <Choices>
        <Button data-variant="solid" onClick={closing(restart)}>
          New game
        </Button>
        {game.turn > 0 && <Button onClick={closing(() => play({ kind: 'untapAll' }))}>Untap all</Button>}
        <Button onClick={() => open({ kind: 'tallies' })}>Life and counters</Button>
        {game.zones.sideboard.length > 0 && (
          <Button onClick={() => open({ kind: 'pile', zone: 'sideboard' })}>Sideboard</Button>
        )}
      </Choices>
      <Remark>
        Drag a card to move it. On the battlefield, press a card to tap it, and its name for all else. The
        game is kept in this browser.
      </Remark>
      {Object.entries({ Anywhere: TABLE_KEYS, 'On a card': CARD_KEYS }).map(([where, keys]) => (
        <Keys key={where}>
          <b>{where}</b>
          {Object.entries(keys).map(([key, [label]]) => (
            <span key={key}>
              <kbd>{key.toUpperCase()}</kbd> {label}
            </span>
          ))}
        </Keys>
      ))}
    </Tray>
  );
}

/** Whichever sheet is open. */
export function Trays({
  table,
  view,
  tokens,
}: {
  table: Table;
  view: View;
  tokens: Card[];
}): ReactElement | null {
  const { game, play, open } = table;
  switch (view.kind) {
    case 'card': {
      const placed = locate(game, view.id);
      return placed ? <CardTray table={table} placed={placed} from={view.from} /> : null;
    }
    case 'pile':
      return view.zone === 'library' ? (
        <LibraryTray table={table} />
      ) : (
        <PileTray table={table} zone={view.zone} />
      );
    case 'top':
      return <TopTray table={table} seen={view.seen} />;
    case 'tokens':
      return <TokenTray table={table} tokens={tokens} />;
    case 'menu':
      return <Menu table={table} />;
    case 'tallies':
      return (
        <Tray title="Life and counters" onClose={() => open()}>
          <Tallies>
            {TALLIES.map((tally) => (
              <Stepper
                key={tally}
                name={tally}
                count={game.tallies[tally]}
                steps={[1, 5]}
                onStep={(by) => play({ kind: 'tally', tally, by })}
              />
            ))}
          </Tallies>
        </Tray>
      );
  }
}
