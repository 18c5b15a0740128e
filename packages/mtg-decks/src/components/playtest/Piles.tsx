import { counted } from '@site/primitives/core';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { CardPicture } from '../card/CardPicture';
import { BROAD } from './looks';
import { PictureButton } from './PictureButton';
import { CardBack } from './PiecePicture';
import { ZONE_NAMES, type Pile, type Table } from './table';

const Shelf = styled.div`
  grid-area: piles;
  display: flex;
  gap: 4px;
  ${BROAD} {
    display: grid;
    grid-template-columns: 1fr 1fr;
  }
`;

const PileButton = styled(PictureButton)`
  flex: 1 1 auto;
  display: grid;
  grid-template: 1fr 1fr / 26px auto;
  align-items: center;
  justify-content: start;
  column-gap: 5px;
  width: auto;
  padding: 4px;
  border-radius: 8px;
  background: rgb(0 0 0 / 0.25);
  font-size: 12px;
  line-height: 1.2;
  text-align: left;
  &[data-piece] {
    touch-action: none;
  }
  > * > :first-child {
    grid-row: span 2;
  }
  > * > b {
    font-size: 15px;
  }
  small {
    font-size: 12px;
    font-weight: 400;
  }
  @container table (max-width: 339px) {
    grid-template-columns: auto;
    min-height: 44px;
    > * > :first-child {
      display: none;
    }
  }
`;

const Empty = styled.span`
  aspect-ratio: 488 / 680;
  border: 1px dashed rgb(255 255 255 / 0.4);
  border-radius: 3px;
`;

export function Piles({ table: { game, cardOf, open } }: { table: Table }): ReactElement {
  const piles: Pile[] = [
    'library',
    'graveyard',
    'exile',
    ...(game.hasCommandZone ? (['command'] as const) : []),
  ];
  return (
    <Shelf>
      {piles.map((zone) => {
        const pieces = game.zones[zone];
        const top = zone === 'library' ? undefined : pieces.at(-1);
        const commander = zone === 'command' && pieces.length === 1 ? top : undefined;
        const tax = commander?.casts ? ` tax ${2 * commander.casts}` : '';
        return (
          <PileButton
            key={zone}
            label={`${ZONE_NAMES[zone]}, ${counted(pieces.length, 'card')}${tax && `,${tax}`}`}
            data-zone={zone}
            data-piece={top?.id}
            onClick={() => open(commander ? { kind: 'card', id: commander.id } : { kind: 'pile', zone })}
          >
            {top ? (
              <CardPicture card={cardOf(top)} sizes="26px" />
            ) : pieces.length > 0 ? (
              <CardBack />
            ) : (
              <Empty />
            )}
            <span>{ZONE_NAMES[zone]}</span>
            <b>
              {pieces.length}
              <small>{tax}</small>
            </b>
          </PileButton>
        );
      })}
    </Shelf>
  );
}
