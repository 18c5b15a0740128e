import { token } from '@site/primitives';
import type { ReactElement, RefObject } from 'react';
import { styled } from 'styled-components';
import { STYLE_SCOPE } from '../core/assetNames';
import { ROW_GAP, SPREAD_GAP } from '../engine/pages/fitting';
import { focusRing } from './toolbar/controls';

const Scroller = styled.div`
  position: absolute;
  inset: 0;
  /* pdf.js gives each field and link a z-index, which must not compete with the reader's own. */
  isolation: isolate;
  overflow: auto;
  overscroll-behavior: contain;
  /* A scrollbar that came and went would change the width that pages are fitted to. */
  scrollbar-gutter: stable;
  touch-action: pan-x pan-y;
  ${focusRing}

  .pdfViewer {
    display: flex;
    box-sizing: border-box;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: ${ROW_GAP}px;
    width: max-content;
    min-width: 100%;
    min-height: 100%;
    padding: var(--page-inset, 0) 0;
  }
  .pdfViewer .spread {
    display: flex;
    align-items: center;
    gap: ${SPREAD_GAP}px;
    margin: 0;
  }
  .pdfViewer .page.page {
    box-sizing: content-box;
    flex: none;
    margin: 0;
    border: 0;
    background: #fff;
    box-shadow:
      0 1px 2px rgb(38 33 28 / 0.25),
      0 4px 14px rgb(38 33 28 / 0.14);
  }
  .pdfViewer canvas {
    max-width: none;
  }
  .textLayer,
  .annotationLayer {
    /* A page's box is rounded to whole pixels but its picture is not, and these must match the picture. */
    --scale-round-x: 0.01px;
    --scale-round-y: 0.01px;
  }
  .textLayer .highlight {
    --highlight-bg-color: rgb(255 196 0 / 0.38);
    --highlight-selected-bg-color: rgb(255 110 0 / 0.38);
  }
  .textLayer .highlight.selected {
    outline: 2px solid rgb(200 70 0);
  }
  .annotationLayer a {
    -webkit-touch-callout: none;
  }
  .annotationLayer a:focus-visible {
    outline: 2px solid ${token('accent')};
  }
`;

/** The element that pdf.js fills. React never touches what is inside it. */
export function Pages({
  containerRef,
  isOpen,
}: {
  containerRef: RefObject<HTMLDivElement | null>;
  isOpen: boolean;
}): ReactElement {
  return (
    <Scroller
      ref={containerRef}
      role="region"
      aria-label="Document pages"
      aria-busy={!isOpen}
      tabIndex={isOpen ? 0 : -1}
      data-part="pages"
      {...{ [STYLE_SCOPE]: '' }}
    >
      <div className="pdfViewer" />
    </Scroller>
  );
}
