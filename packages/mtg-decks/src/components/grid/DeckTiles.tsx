import { token, WIDE } from '@site/primitives';
import { Fragment, memo, type CSSProperties, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { paintScene } from '../../core/art/paintScene';
import type { CardSearch } from '../../core/shelf/deckIndex';
import { rowStarts, type ShelfSlot } from '../../core/shelf/shelfSlot';
import type { CardLookUp } from '../../lookup/useCards';
import { ReadyPainter } from '../card/usePainter';
import { cardColumns } from '../cardColumns';
import { PlainList } from '../controls';
import { DeckTile } from './DeckTile';

const Tiles = styled(PlainList)`
  ${cardColumns}
  ${WIDE} {
    > [data-starts-row='true'] {
      grid-column-start: 1;
    }
  }
`;

const GroupName = styled.h2`
  margin: 28px 0 12px;
  padding-bottom: 4px;
  border-bottom: 2px solid ${token('accent')};
  font: 600 22px / 1.2 ${token('font-display')};
  overflow-wrap: anywhere;
  :not(ul) + & {
    margin-top: 0;
  }
`;

interface DeckTilesProps {
  slots: readonly ShelfSlot[];
  columns: number;
  rows?: readonly number[];
  cardFor: CardLookUp['cardFor'];
  search?: CardSearch;
  onIntent?: () => void;
}

export const DeckTiles = /* @__PURE__ */ memo(function DeckTiles(props: DeckTilesProps): ReactElement {
  const { slots, columns, rows = [], cardFor, search, onIntent } = props;
  const starts = rowStarts(rows);
  const eager = slots.slice(0, columns);
  const groups = [...new Set(slots.map(({ group = '' }) => group))].sort((a, b) => Number(!b) - Number(!a));
  return (
    <ReadyPainter.Provider value={paintScene}>
      {groups.map((name) => (
        <Fragment key={name}>
          {name && <GroupName>{name}</GroupName>}
          <Tiles aria-label={name || 'Decks'} style={{ '--columns': columns } as CSSProperties}>
            {slots
              .filter(({ group = '' }) => group === name)
              .map((slot, place) => (
                <DeckTile
                  key={slot.key}
                  onIntent={onIntent}
                  startsRow={!name && starts.includes(place)}
                  slot={slot}
                  cardFor={cardFor}
                  found={search?.plays.get(slot.href ?? '')?.cardNames}
                  loading={eager.includes(slot) ? 'eager' : 'lazy'}
                />
              ))}
          </Tiles>
        </Fragment>
      ))}
    </ReadyPainter.Provider>
  );
});
