import { buttonByArrow, token } from '@site/primitives';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { pageName } from '../../core/pageLabels';
import type { Book } from '../../engine/Book';
import { drawExcerpt } from '../../engine/output/drawExcerpt';
import { pageView } from '../../engine/pages/geometry';
import { useObserved } from '../hooks/useObserved';
import { plainButton } from '../toolbar/controls';
import { currentLook, keepInSight, List, type PanelProps } from './parts';

const WIDTH = 120;
/** A thumbnail that is flicked past in less time than this is never fetched. */
const DWELL = 120;

const Grid = styled(List)`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(110px, 1fr));
  gap: 2px;
`;

const Entry = styled.button`
  ${plainButton}
  ${currentLook}
  width: 100%;
  padding: 8px 8px 4px;
  color: ${token('muted')};
  font-size: 12.5px;
  text-align: center;
  &[aria-current='true'] {
    color: ${token('accent')};
    font-weight: 600;
  }
`;

const Frame = styled.span`
  position: relative;
  display: block;
  margin-bottom: 4px;
  aspect-ratio: var(--page-shape);
  background: #fff;
  box-shadow: 0 0 0 1px ${token('line')};
  [aria-current='true'] > & {
    box-shadow: 0 0 0 2px ${token('accent')};
  }
  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
`;

/** Holds a canvas only while it is in sight. */
function Thumbnail({ book, page }: { book: Book; page: number }): ReactElement {
  const frameRef = useRef<HTMLSpanElement>(null);
  const [isInSight, setInSight] = useState(false);

  useEffect(() => {
    const frame = frameRef.current;
    if (!frame) return;
    const observer = new IntersectionObserver(
      (changes) => setInSight(changes.at(-1)?.isIntersecting ?? false),
      {
        root: frame.closest('[data-panel-body]'),
        rootMargin: '100px',
      },
    );
    observer.observe(frame);
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    if (!isInSight) return;
    const canvas = document.createElement('canvas');
    const drawing = new AbortController();
    const draw = (): Promise<void> =>
      drawExcerpt(book, canvas, { page, width: WIDTH }, drawing.signal).then(
        () => frameRef.current?.append(canvas),
        // Cancelled, or a page that cannot be drawn: either way the frame stays blank.
        () => undefined,
      );
    const timer = setTimeout(draw, DWELL);
    return () => {
      clearTimeout(timer);
      drawing.abort();
      canvas.remove();
    };
  }, [book, page, isInSight]);

  return <Frame ref={frameRef} />;
}

export function Thumbnails({ book, onLeave }: PanelProps): ReactElement {
  const { page: current } = useObserved(book.stage);
  const { rotation } = useObserved(book.layout);
  const { width, height } = pageView(book.viewer, 1);

  function go(page: number): void {
    void book.jumps.to({ page });
    onLeave();
  }

  return (
    <Grid
      key={rotation}
      onKeyDown={(event) => buttonByArrow(event, 'across')?.focus()}
      style={{ '--page-shape': width / height } as object}
    >
      {book.labels.map((label, index) => (
        <li key={index} ref={index + 1 === current ? keepInSight : undefined}>
          <Entry
            type="button"
            aria-label={pageName(label)}
            aria-current={index + 1 === current}
            tabIndex={index + 1 === current ? 0 : -1}
            onClick={() => go(index + 1)}
          >
            <Thumbnail book={book} page={index + 1} />
            {label}
          </Entry>
        </li>
      ))}
    </Grid>
  );
}
