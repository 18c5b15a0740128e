import { token } from '@site/primitives';
import { styled } from 'styled-components';

/** Styles the pan-and-zoom library's two boxes, whose own stylesheet would arrive only with scripts. */
export const Frame = styled.div`
  position: relative;

  .viewport {
    max-height: max(320px, min(100svh - 150px, 125vw));
    /* Without scripts, a map that is too large for its frame scrolls. */
    overflow: auto;
    /* Leaves room for the title and toolbar, where the window has any. */
    scroll-margin-top: clamp(0px, 100svh - 480px, 130px);
    border-radius: ${token('radius')};
    background: ${token('tint')};
    box-shadow: ${token('shadow')};
  }
  &[data-live='true'] .viewport {
    overflow: clip;
    cursor: grab;
    -webkit-user-select: none;
    user-select: none;
  }
  .viewport:focus-visible {
    outline: 3px solid ${token('accent')};
    outline-offset: 2px;
  }
  .sheet {
    position: relative;
    /* Any narrower, and names are too small to read and pins too close to tap. */
    width: max(100%, 900px);
    transform-origin: 0 0;
  }
  img {
    display: block;
    width: 100%;
    height: auto;
    pointer-events: none;
  }
  @media print {
    .viewport {
      max-height: none;
    }
    .sheet {
      width: 100%;
      transform: none !important;
    }
  }
`;
