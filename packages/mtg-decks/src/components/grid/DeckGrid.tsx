import { Button, LinkProvider, type LinkComponent } from '@site/primitives';
import { counted } from '@site/primitives/core';
import { useDeferredValue, useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { styled } from 'styled-components';
import type { Card } from '../../core/cards/card';
import { hrefOfCard, type DeckIndex } from '../../core/shelf/deckIndex';
import { NO_FILTER, type GridFilter } from '../../core/shelf/gridFilter';
import type { ShelfSlot } from '../../core/shelf/shelfSlot';
import { useCards, type CardDataProps } from '../../lookup/useCards';
import { rootLook, Row } from '../controls';
import { FanContentNotice } from '../FanContentNotice';
import { LoadingNotice, LookUpNotice } from '../LookUpNotice';
import { Notice } from '../Notice';
import { DeckLinks } from './DeckLinks';
import { DeckTiles } from './DeckTiles';
import { GridFilters } from './GridFilters';
import { MoreDecks } from './MoreDecks';
import { useGridFilter } from './useGridFilter';

export interface DeckGridProps extends Omit<CardDataProps, 'cards'> {
  slots: readonly ShelfSlot[];
  /** From 900 px; a narrower window has fewer. @default 5 */
  columns?: number;
  /** How many tiles each row has, from 900 px and while nothing is filtered. @default full rows */
  rows?: readonly number[];
  /** How many decks the shelf has, when `slots` is only some of them. */
  total?: number;
  /** Adds the filter by card. It is called on first use; keep it the same between renders. */
  loadIndex?: () => Promise<DeckIndex>;
  /** With `onFilterChange`, for a host that keeps the filter itself, as in its address. */
  filter?: GridFilter;
  onFilterChange?: (filter: GridFilter) => void;
  /** The key of the deck that is open. When that closes, its tile takes focus. */
  openKey?: string;
  /** Someone is about to open a deck, so it is time to fetch the viewer. */
  onIntent?: () => void;
  /** @default 'a' */
  linkComponent?: LinkComponent;
}

const NO_CARDS: Card[] = [];
/** Fills whole rows of 2 to 6, and is looked up in one request. */
const TILES_AT_ONCE = 60;

const Root = styled.div`
  ${rootLook}
`;

const Status = styled(Row)`
  min-height: 44px;
  padding-block: 4px;
  row-gap: 0;
  > :last-child {
    margin-left: auto;
  }
`;

function focusTile(root: HTMLElement | null, key: string): void {
  root?.querySelector<HTMLElement>(`[data-deck="${CSS.escape(key)}"]`)?.focus();
}

/** A shelf of decks, each with its preview card and colours, filtered by colour and by card. */
export function DeckGrid(props: DeckGridProps): ReactElement {
  const { slots, columns = 5, rows, loadIndex, openKey, onIntent, linkComponent, source, cache } = props;
  const [ownFilter, setOwnFilter] = useState(NO_FILTER);
  const { filter = ownFilter, onFilterChange: setFilter = setOwnFilter } = props;
  const { isFiltered, shown, search, index, wantIndex } = useGridFilter(slots, filter, loadIndex);
  const [limit, setLimit] = useState(TILES_AT_ONCE);
  // However far down its shelf a deck is, it has a tile to come back to.
  const [visitedKey, setVisitedKey] = useState(openKey);
  if (openKey && openKey !== visitedKey) setVisitedKey(openKey);
  const tiles = useMemo(
    () => shown.filter(({ key }, place) => place < limit || key === visitedKey),
    [shown, limit, visitedKey],
  );
  const rest = useMemo(() => shown.slice(limit), [shown, limit]);
  const previews = useMemo(() => tiles.map(({ preview }) => preview), [tiles]);
  // Asked for after the first render, so that starting the look-up does not lengthen it.
  const wanted = useDeferredValue(previews, NO_CARDS);
  const lookUp = useCards(wanted, { cards: previews, source, cache });
  // Pictures' addresses arrive for every tile at once, so the tiles take them in the background.
  const cardFor = useDeferredValue(lookUp.cardFor);
  const root = useRef<HTMLDivElement>(null);

  // A dialog gives focus back to what opened it, but a deck that was reached by its address has no opener.
  const lastOpenKey = useRef(openKey);
  useEffect(() => {
    const closedKey = openKey ? undefined : lastOpenKey.current;
    lastOpenKey.current = openKey;
    // After the dialog has had its turn, which it takes in a microtask.
    if (closedKey) queueMicrotask(() => focusTile(root.current, closedKey));
  }, [openKey]);

  if (slots.length === 0) return <Notice>There are no decks here yet.</Notice>;

  const total = props.total ?? slots.filter(({ href }) => href).length;
  const isByColour = filter.colours.length > 0 || filter.isExact;
  const unknown = isByColour ? slots.filter(({ href, colours }) => href && !colours).length : 0;
  const caveat = unknown > 0 ? `. The colours of ${unknown} are not known.` : '';
  const count = `${isFiltered ? `${shown.length} of ` : ''}${counted(total, 'deck')}${caveat}`;
  const hrefsHere = new Set(slots.map(({ href }) => href));
  const elsewhere = [...(search?.plays.values() ?? [])]
    .filter(({ href }) => !hrefsHere.has(href))
    .map(({ name, href, cardNames: [card = ''] }) => ({ name, href: hrefOfCard(href, card) }));

  function showMore(): void {
    flushSync(() => setLimit(limit + TILES_AT_ONCE));
    focusTile(root.current, shown[limit]?.key ?? '');
  }

  function clear(): void {
    setFilter(NO_FILTER);
    root.current?.querySelector('button')?.focus();
  }

  return (
    <LinkProvider linkComponent={linkComponent}>
      <Root ref={root}>
        <GridFilters
          filter={filter}
          onChange={setFilter}
          groups={[...new Set(slots.flatMap(({ group }) => group ?? []))]}
          hasNameField={total > TILES_AT_ONCE}
          cardSearch={loadIndex && { suggestions: search?.names ?? [], onIntent: wantIndex }}
        />
        <Status>
          <Notice onRetry={index.error && index.retry} isLive={!openKey}>
            {index.error ? 'The decks’ cards could not be loaded.' : count}
          </Notice>
          {isFiltered && (
            <Button data-variant="quiet" onClick={clear}>
              Clear filters
            </Button>
          )}
          <LoadingNotice lookUp={lookUp} isLive={!openKey} />
        </Status>
        <DeckTiles
          slots={tiles}
          columns={columns}
          rows={isFiltered ? undefined : rows}
          cardFor={cardFor}
          search={search}
          isCovered={Boolean(openKey)}
          onIntent={onIntent}
        />
        {rest.length > 0 && <MoreDecks slots={rest} step={TILES_AT_ONCE} onShow={showMore} />}
        {shown.length === 0 && <p>No deck here fits those filters.</p>}
        {elsewhere.length > 0 && <DeckLinks label="Also played on other shelves" decks={elsewhere} />}
        {!openKey && <LookUpNotice lookUp={lookUp} />}
        <FanContentNotice />
      </Root>
    </LinkProvider>
  );
}
