import { token } from '@site/primitives';
import { useEffect, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { OutlineEntry } from '../../engine/navigation/outline';
import { resolveDestination } from '../../engine/navigation/resolveDestination';
import { followLink } from '../../engine/navigation/routeLinks';
import { useObserved } from '../hooks/useObserved';
import { IconButton, plainButton } from '../toolbar/controls';
import { currentLook, List, type PanelProps } from './parts';

const Row = styled.div`
  display: flex;
  align-items: start;
  padding-left: 28px;
  > [aria-expanded][aria-expanded] {
    width: 28px;
    margin-left: -28px;
    background: none;
    color: ${token('muted')};
    font-size: 11px;
  }
  & + ol {
    padding-left: 14px;
  }
`;

const Entry = styled.button`
  ${plainButton}
  ${currentLook}
  display: flex;
  flex: 1;
  align-items: center;
  justify-content: space-between;
  gap: 10px;
  min-width: 0;
  min-height: var(--control-size);
  padding: 5px 8px;
  line-height: 1.3;
  overflow-wrap: anywhere;
  &[aria-current='true'] {
    color: ${token('accent')};
    font-weight: 600;
  }
  small {
    flex: none;
    color: ${token('muted')};
    font-size: 12.5px;
    font-weight: 400;
  }
`;

interface OutlineProps extends PanelProps {
  entries: OutlineEntry[];
  /** False within a chapter that is not being read. @default true */
  holdsReader?: boolean;
}

interface BranchProps extends PanelProps {
  entry: OutlineEntry;
  page: number | undefined;
  isCurrent: boolean;
  startsOpen: boolean;
}

function Branch({ book, onLeave, entry, page, isCurrent, startsOpen }: BranchProps): ReactElement {
  const { title, destination, url, children } = entry;
  const [isOpen, setOpen] = useState(startsOpen);

  function follow(): void {
    if (!destination) return setOpen(!isOpen);
    void followLink(book, destination);
    onLeave();
  }

  return (
    <li>
      <Row>
        {children.length > 0 && (
          <IconButton
            icon={isOpen ? 'down' : 'right'}
            label={`Sections of ${title}`}
            aria-expanded={isOpen}
            onClick={() => setOpen(!isOpen)}
          />
        )}
        {url ? (
          <Entry as="a" href={url} target="_blank" rel="noopener noreferrer nofollow">
            {title}
          </Entry>
        ) : (
          <Entry type="button" aria-current={isCurrent} onClick={follow}>
            {title} <small>{page && book.labels[page - 1]}</small>
          </Entry>
        )}
      </Row>
      {isOpen && children.length > 0 && (
        <Outline book={book} onLeave={onLeave} entries={children} holdsReader={isCurrent} />
      )}
    </li>
  );
}

/** One level of the contents. Page numbers are looked up a level at a time, as each is opened. */
export function Outline({ book, onLeave, entries, holdsReader = true }: OutlineProps): ReactElement {
  const { page } = useObserved(book.stage);
  const [pages, setPages] = useState<(number | undefined)[]>([]);

  useEffect(() => {
    const pageOf = async ({ destination }: OutlineEntry): Promise<number | undefined> =>
      destination ? (await resolveDestination(book.pdf, destination))?.page : undefined;
    void Promise.all(entries.map(pageOf)).then(setPages);
  }, [book, entries]);

  const current = holdsReader ? pages.findLastIndex((start) => start !== undefined && start <= page) : -1;
  return (
    <List>
      {entries.map((entry, index) => (
        <Branch
          key={index}
          {...{ book, onLeave, entry }}
          page={pages[index]}
          isCurrent={index === current}
          startsOpen={entries.length === 1}
        />
      ))}
    </List>
  );
}
