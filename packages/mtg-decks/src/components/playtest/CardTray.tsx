import { Button } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Card } from '../../core/cards/card';
import { facesOf, isDoubleFaced } from '../../core/cards/cardFacts';
import { CARD_COUNTERS, type Placed } from '../../core/playtest/game';
import type { Destination, Move } from '../../core/playtest/play';
import { entering, faceUp, hasSecondSide, playing } from '../../core/playtest/sides';
import { CardRules } from '../viewer/CardRules';
import { Choices } from './looks';
import { PiecePicture } from './PiecePicture';
import { Stepper } from './Stepper';
import type { Table, View } from './table';
import { Tray } from './Tray';
import { newSeed } from './useGame';

const Layout = styled.div`
  display: grid;
  grid-template: 'picture rules' 'actions actions' / min(48%, 30dvh) minmax(0, 1fr);
  gap: 12px;
  @media (min-width: 600px) {
    grid-template: 'picture actions' auto 'picture rules' 1fr / min(40%, 54dvh) minmax(0, 1fr);
    gap: 0 18px;
    padding-bottom: 12px;
  }
`;

const Counters = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(170px, 1fr));
  gap: 6px 14px;
  margin-bottom: 12px;
`;

type Action = [label: string, move: Move];

const DESTINATIONS: [Destination, string][] = [
  ['hand', 'To hand'],
  ['graveyard', 'To graveyard'],
  ['exile', 'To exile'],
  ['library', 'Top of library'],
  ['bottom', 'Bottom of library'],
  ['command', 'To command zone'],
];

function actionsInPlay({ piece }: Placed, card: Card): (Action | false)[] {
  const { id, side = 'front', isTapped } = piece;
  return [
    [isTapped ? 'Untap' : 'Tap', { kind: 'tap', id }],
    side !== 'down' &&
      hasSecondSide(card) && ['Flip', { kind: 'turnOver', id, side: side === 'back' ? 'front' : 'back' }],
    side === 'down'
      ? ['Face up', { kind: 'turnOver', id, side: 'front' }]
      : ['Face down', { kind: 'turnOver', id, side: 'down' }],
    ['Copy', { kind: 'token', card: piece.card }],
  ];
}

function waysToPlay({ piece: { id }, zone }: Placed, card: Card): (Action | false)[] {
  const move = playing(id, card);
  const stays = move.to === 'battlefield';
  return [
    (stays || zone !== 'graveyard') && [stays ? 'Play' : 'Cast', move],
    isDoubleFaced(card) && [`Play as ${faceUp(card, 'back').name || 'its back'}`, playing(id, card, 'back')],
    stays ? ['Play tapped', { ...move, isTapped: true }] : ['To battlefield', entering(id, card)],
    zone === 'hand' && ['Play face down', entering(id, card, 'down')],
  ];
}

function actionsFor(placed: Placed, card: Card, hasCommandZone: boolean): Action[] {
  const { piece, zone } = placed;
  const moves = DESTINATIONS.filter(
    ([to]) => (to !== zone || to === 'library') && (to !== 'command' || hasCommandZone),
  );
  return [
    ...(zone === 'battlefield' ? actionsInPlay : waysToPlay)(placed, card).filter(
      (action) => action !== false,
    ),
    ...(piece.isToken ? [['exile', 'Remove'] as const] : moves).map(([to, label]): Action => [
      label,
      { kind: 'move', id: piece.id, to },
    ]),
  ];
}

interface CardTrayProps {
  table: Table;
  placed: Placed;
  /** The pile that the card was picked from. */
  from?: View;
}

/** A card, large enough to read, with all that can be done to it. */
export function CardTray({ table, placed, from }: CardTrayProps): ReactElement {
  const { game, play, open, cardOf } = table;
  const { piece, zone } = placed;
  const card = cardOf(piece);
  const wasSearchedFor = from?.kind === 'pile' && from.zone === 'library';

  function act(move: Move): void {
    play(wasSearchedFor && move.kind === 'move' ? { ...move, seed: newSeed() } : move);
    open(from?.kind === 'top' ? from : undefined);
  }

  return (
    <Tray title={faceUp(card, piece.side).name} onClose={() => open(from)}>
      <Layout>
        <div style={{ gridArea: 'picture' }}>
          <PiecePicture card={card} side={piece.side === 'down' ? 'front' : piece.side} />
        </div>
        <div style={{ gridArea: 'rules' }}>
          <CardRules card={card} faces={facesOf(card)} />
          {piece.casts !== undefined && <p>Commander tax: {2 * piece.casts}</p>}
        </div>
        <div style={{ gridArea: 'actions' }}>
          {game.turn > 0 && (
            <Choices>
              {actionsFor(placed, card, game.hasCommandZone).map(([label, move], index) => (
                <Button
                  key={label}
                  {...(index === 0 && { 'data-first': true, 'data-variant': 'solid' })}
                  onClick={() => act(move)}
                >
                  {label}
                </Button>
              ))}
            </Choices>
          )}
          {zone === 'battlefield' && (
            <Counters role="group" aria-label="Counters">
              {CARD_COUNTERS.map((counter) => (
                <Stepper
                  key={counter}
                  name={counter}
                  count={piece.counters?.[counter] ?? 0}
                  onStep={(by) => play({ kind: 'counter', id: piece.id, counter, by })}
                />
              ))}
            </Counters>
          )}
        </div>
      </Layout>
    </Tray>
  );
}
