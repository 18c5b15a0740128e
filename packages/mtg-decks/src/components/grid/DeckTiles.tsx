import { WIDE } from '@site/primitives';
import { memo, type CSSProperties, type ReactElement } from 'react';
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
  return (
    <ReadyPainter.Provider value={paintScene}>
      <Tiles aria-label="Decks" style={{ '--columns': columns } as CSSProperties}>
        {slots.map((slot, place) => (
          <DeckTile
            key={slot.key}
            onIntent={onIntent}
            startsRow={starts.includes(place)}
            slot={slot}
            cardFor={cardFor}
            found={search?.plays.get(slot.href ?? '')?.cardNames}
            loading={place < columns ? 'eager' : 'lazy'}
          />
        ))}
      </Tiles>
    </ReadyPainter.Provider>
  );
});
