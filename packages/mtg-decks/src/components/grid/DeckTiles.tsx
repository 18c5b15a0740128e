import { PHONE, token, useHydrated, WIDE } from '@site/primitives';
import { Fragment, memo, type CSSProperties, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { CardSearch } from '../../core/shelf/deckIndex';
import { rowStarts, type ShelfSlot } from '../../core/shelf/shelfSlot';
import type { CardLookUp } from '../../lookup/useCards';
import { DrawnCard } from '../card/DrawnCard';
import { ReadyDrawing } from '../card/useDrawing';
import { cardColumns } from '../cardColumns';
import { PlainList } from '../controls';
import { DeckTile } from './DeckTile';

/** The first row on a phone. A wider window finds the rest of its own as it lays them out. */
const PHONE_COLUMNS = 2;

const Tiles = styled(PlainList)`
  ${cardColumns}
  /* A lazy picture that is not displayed is not fetched, which leaves the line to the first rows and the app. */
  @media (scripting: enabled) {
    &[data-covered='true'][data-prerendered='true'] img {
      display: none;
    }
    ${PHONE} {
      &[data-covered='true'] img,
      &[data-prerendered='true'] > :nth-child(n + 5) img {
        display: none;
      }
    }
  }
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
  /** A deck is open over them, and its own picture comes first. */
  isCovered: boolean;
  onIntent?: () => void;
}

export const DeckTiles = /* @__PURE__ */ memo(function DeckTiles(props: DeckTilesProps): ReactElement {
  const { slots, columns, rows = [], cardFor, search, isCovered, onIntent } = props;
  const isPrerendered = !useHydrated();
  const starts = rowStarts(rows);
  const groups = [...new Set(slots.map(({ group = '' }) => group))].sort((a, b) => Number(!b) - Number(!a));
  const eager = isCovered
    ? []
    : slots.filter(({ group = '' }) => group === groups[0]).slice(0, PHONE_COLUMNS);
  // A picture's share of the window, a little over rather than under.
  const sizes = `(min-width: 900px) ${Math.ceil(63 / columns)}vw, (min-width: 600px) 29vw, 42vw`;
  return (
    <ReadyDrawing.Provider value={DrawnCard}>
      {groups.map((name) => (
        <Fragment key={name}>
          {name && <GroupName>{name}</GroupName>}
          <Tiles
            data-covered={isCovered}
            data-prerendered={isPrerendered}
            aria-label={name || 'Decks'}
            style={{ '--columns': columns } as CSSProperties}
          >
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
                  sizes={sizes}
                  loading={eager.includes(slot) ? 'eager' : 'lazy'}
                />
              ))}
          </Tiles>
        </Fragment>
      ))}
    </ReadyDrawing.Provider>
  );
});
