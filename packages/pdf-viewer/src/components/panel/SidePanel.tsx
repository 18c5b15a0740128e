import { token } from '@site/primitives';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { styled } from 'styled-components';
import { readOutline, type OutlineEntry } from '../../engine/navigation/outline';
import type { Book } from '../../engine/Book';
import { COMPACT } from '../breakpoints';
import { MatchList } from '../find/MatchList';
import { useObserved } from '../hooks/useObserved';
import { useReader, type PanelName } from '../ReaderContext';
import { plainButton } from '../toolbar/controls';
import { Outline } from './Outline';
import { Thumbnails } from './Thumbnails';

const NAMES: Record<PanelName, string> = { contents: 'Contents', pages: 'Pages', matches: 'Matches' };

const Panel = styled.nav`
  display: flex;
  flex: none;
  flex-direction: column;
  width: 272px;
  border-right: 1px solid ${token('line')};
  outline: none;
  background: ${token('paper')};
  ${COMPACT} {
    position: absolute;
    inset: 0;
    z-index: 2;
    width: auto;
    border: 0;
    & + * {
      visibility: hidden;
    }
  }
`;

const Tabs = styled.div`
  display: flex;
  border-bottom: 1px solid ${token('line')};
  button {
    ${plainButton}
    flex: 1;
    height: calc(var(--control-size) + 4px);
    border-radius: 0;
    color: ${token('muted')};
    font-weight: 600;
    text-align: center;
  }
  [aria-pressed='true'] {
    border-bottom: 2px solid;
    color: ${token('accent')};
  }
`;

const Body = styled.div`
  flex: 1;
  min-height: 0;
  padding: 8px;
  overflow-y: auto;
  overscroll-behavior: contain;
`;

export function SidePanel({ book, panel }: { book: Book; panel: PanelName }): ReactElement {
  const { showPanel, focus } = useReader();
  const { isOpen: isFinding } = useObserved(book.finder);
  const [outline, setOutline] = useState<OutlineEntry[]>();
  const panelRef = useRef<HTMLElement>(null);

  useEffect(() => void readOutline(book.pdf).then(setOutline), [book]);

  // Opened by its shortcut, the panel takes the focus, since it may cover the pages that had it.
  useEffect(() => {
    const { activeElement, body } = document;
    if (activeElement !== body && !book.viewer.container.contains(activeElement)) return;
    panelRef.current?.focus({ preventScroll: true });
  }, [book]);

  function onLeave(): void {
    if (!panelRef.current || getComputedStyle(panelRef.current).position !== 'absolute') return;
    flushSync(() => showPanel(undefined));
    focus('pages');
  }

  const isOffered = { contents: outline?.length !== 0, pages: true, matches: isFinding };
  const shown = isOffered[panel] ? panel : 'pages';
  return (
    <Panel ref={panelRef} aria-label="Document" tabIndex={-1} data-part="panel">
      <Tabs>
        {(Object.keys(NAMES) as PanelName[])
          .filter((name) => isOffered[name])
          .map((name) => (
            <button key={name} type="button" aria-pressed={name === shown} onClick={() => showPanel(name)}>
              {NAMES[name]}
            </button>
          ))}
      </Tabs>
      <Body key={shown} data-panel-body>
        {shown === 'contents' && outline && <Outline book={book} entries={outline} onLeave={onLeave} />}
        {shown === 'pages' && <Thumbnails book={book} onLeave={onLeave} />}
        {shown === 'matches' && <MatchList book={book} onLeave={onLeave} />}
      </Body>
    </Panel>
  );
}
