import { Button, Link, LinkProvider, paperLook, token, type LinkComponent } from '@site/primitives';
import { useMemo, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { createEntryFilter, LIMIT, WORDS, type Filter } from '../../core/book/filterEntries';
import type { FactEntry, Whereabouts } from '../../core/views';
import { ReadingLayout } from '../article/ReadingLayout';
import { bareList, quietLink } from '../finding/looks';
import { FactFilters } from './FactFilters';

export interface EntryFinderProps {
  entries: FactEntry[];
  whereabouts?: Whereabouts;
  /** The filter, as the address holds it: `in=spells&level=1`. @default '' */
  query?: string;
  onQueryChange?: (query: string) => void;
  /** @default 'a' */
  linkComponent?: LinkComponent;
}

/** A vault may have thousands, which would make each keystroke slow. */
const ENTRIES_AT_ONCE = 100;

const MoreButton = styled(Button)`
  justify-self: center;
`;

const Tally = styled.div`
  display: flex;
  align-items: center;
  justify-content: space-between;
  min-height: 44px;
  margin: -10px 0;
  font: 15px/1.3 ${token('font-body')};
`;

const Cards = styled.ul`
  ${bareList}
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(17rem, 100%), 1fr));
  gap: 14px;
  font: 14px/1.4 ${token('font-body')};
  overflow-wrap: anywhere;
  li {
    ${paperLook}
    position: relative;
    padding: 14px 16px;
    break-inside: avoid;
  }
  a {
    ${quietLink}
    color: ${token('accent')};
    font: 600 18px/1.3 ${token('font-display')};
  }
  a::after {
    position: absolute;
    inset: 0;
    content: '';
  }
  small {
    display: block;
    color: ${token('muted')};
    font-size: 13px;
    font-style: italic;
  }
  dl {
    display: grid;
    grid-template-columns: fit-content(42%) minmax(0, 1fr);
    gap: 1px 12px;
    margin: 6px 0 0;
  }
  dt {
    color: ${token('muted')};
  }
  dd {
    margin: 0;
  }
`;

/** A book's spells, creatures and other entries, to list and filter by their facts. */
export function EntryFinder(props: EntryFinderProps): ReactElement {
  const { entries, whereabouts, query = '', onQueryChange, linkComponent } = props;
  // The fields answer at once, and the address catches up.
  const [pending, setPending] = useState<string>();
  if (pending === query) setPending(undefined);
  const current = pending ?? query;
  const filter = useMemo(() => Object.fromEntries(new URLSearchParams(current)), [current]);
  const applyFilter = useMemo(() => createEntryFilter(entries), [entries]);
  const { shown, facets } = useMemo(() => applyFilter(filter), [applyFilter, filter]);
  const isFiltered = Boolean(filter[WORDS]) || facets.some(({ chosen }) => chosen);

  function change(next: Filter): void {
    const text = new URLSearchParams(Object.entries(next).filter(([, value]) => value)).toString();
    setPending(text);
    onQueryChange?.(text);
  }

  // In the address too, so that Back returns to the same place in the list.
  const limit = Math.max(Number(filter[LIMIT]) || 0, ENTRIES_AT_ONCE);
  const showMore = (): void => change({ ...filter, [LIMIT]: String(limit * 2) });

  const finder = (
    <>
      <FactFilters filter={filter} facets={facets} onChange={(next) => change({ ...next, [LIMIT]: '' })} />
      <Tally>
        <span role="status">
          {shown.length === 0 ? 'No entry matches.' : `${shown.length} of ${entries.length} entries`}
        </span>
        <Button data-variant="quiet" aria-disabled={!isFiltered} onClick={() => change({})} data-needs-script>
          Show all
        </Button>
      </Tally>
      <Cards>
        {shown.slice(0, limit).map(({ title, href, chapter, facts }, position) => (
          <li key={position}>
            <Link href={href}>{title}</Link>
            {chapter !== title && <small>{chapter}</small>}
            <dl>
              {facts.flatMap(([label, value], index) => [
                <dt key={`label ${index}`}>{label}</dt>,
                <dd key={index}>{value}</dd>,
              ])}
            </dl>
          </li>
        ))}
      </Cards>
      {shown.length > limit && (
        <MoreButton onClick={showMore} data-needs-script>{`Show more (${shown.length - limit})`}</MoreButton>
      )}
    </>
  );
  return (
    <LinkProvider linkComponent={linkComponent}>
      <ReadingLayout title="Look up entries" contents={[]} whereabouts={whereabouts} after={finder} />
    </LinkProvider>
  );
}
