import { autoUpdate, flip, offset, shift, useFloating } from '@floating-ui/react-dom';
import { token } from '@site/primitives';
import { useEffect, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { parseFragment } from '../../core/fragment';
import { pageName } from '../../core/pageLabels';
import { targetOf } from '../../engine/navigation/followRequest';
import type { Book } from '../../engine/Book';
import { drawExcerpt } from '../../engine/output/drawExcerpt';

const MAX_WIDTH = 640;
const MAX_HEIGHT = 300;
const EDGE = 8;

const Card = styled.div`
  z-index: 20;
  overflow: hidden;
  border-radius: ${token('radius')};
  background: ${token('paper')};
  box-shadow:
    0 0 0 1px ${token('line')},
    ${token('shadow-deep')};
  cursor: pointer;
  p {
    margin: 0;
    padding: 5px 12px;
    background: ${token('accent')};
    color: ${token('on-accent')};
    font-weight: 600;
  }
  canvas {
    display: block;
    width: 100%;
  }
`;

interface Picture {
  link: HTMLAnchorElement;
  page: number;
  width: number;
  canvas: HTMLCanvasElement;
}

async function drawTarget(
  book: Book,
  link: HTMLAnchorElement,
  signal: AbortSignal,
): Promise<Picture | undefined> {
  const target = await targetOf(book, parseFragment(link.hash));
  if (!target) return undefined;
  const { clientWidth, clientHeight } = book.viewer.container;
  const width = Math.min(MAX_WIDTH, clientWidth - 2 * EDGE);
  const canvas = document.createElement('canvas');
  await drawExcerpt(
    book,
    canvas,
    { ...target, width, maxHeight: Math.min(MAX_HEIGHT, clientHeight * 0.4) },
    signal,
  );
  return { link, page: target.page, width, canvas };
}

/** Shows where an internal link leads, so that a rule can be checked without leaving the page. */
export function LinkPreview({ book, link }: { book: Book; link: HTMLAnchorElement }): ReactElement | null {
  const within = { boundary: book.viewer.container, padding: EDGE };
  const [picture, setPicture] = useState<Picture>();
  const {
    refs: { setFloating },
    floatingStyles,
  } = useFloating({
    elements: { reference: link },
    middleware: [offset(EDGE), flip(within), shift(within)],
    whileElementsMounted: autoUpdate,
  });

  useEffect(() => {
    const drawing = new AbortController();
    // Cancelled, or a page that cannot be drawn: the link still works without its preview.
    drawTarget(book, link, drawing.signal).then(setPicture, () => undefined);
    return () => drawing.abort();
  }, [book, link]);

  if (!picture || picture.link !== link) return null;
  return (
    <Card
      ref={setFloating}
      role="tooltip"
      style={{ ...floatingStyles, width: picture.width }}
      onClick={() => link.onclick?.(new PointerEvent('click'))}
      data-link-preview
    >
      <p>{pageName(book.labels[picture.page - 1] ?? '')}</p>
      <div ref={(holder) => holder?.replaceChildren(picture.canvas)} />
    </Card>
  );
}
