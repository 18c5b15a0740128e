import { token } from '@site/primitives';
import { styled } from 'styled-components';
import { TWO_BARS } from './breakpoints';

export const Root = styled.div`
  --control-size: 36px;
  position: relative;
  height: 100%;
  min-height: 240px;
  background: ${token('page')};
  color: ${token('ink')};
  font: 14px/1.5 ${token('font-body')};
  @media (pointer: coarse) {
    --control-size: 44px;
  }
  &[data-full-screen='true'] {
    position: fixed;
    inset: 0;
    z-index: 1250;
    height: auto;
  }
`;

/** Apart from the grid, which cannot query its own width, and the dialogs, which it would confine. */
export const Container = styled.div`
  position: absolute;
  inset: 0;
  container: pdf-viewer / size;
  isolation: isolate;
`;

export const Grid = styled.div`
  display: grid;
  grid-template:
    'title paging tools' auto
    'body body body' minmax(0, 1fr)
    / minmax(0, 1fr) auto minmax(max-content, 1fr);
  height: 100%;
  @container pdf-viewer (width < 1000px) {
    grid-template-columns: minmax(0, 1fr) auto auto;
  }
  ${TWO_BARS} {
    grid-template:
      'title tools' auto
      'body body' minmax(0, 1fr)
      'paging paging' auto
      / minmax(0, 1fr) auto;
  }
`;

export const Body = styled.div`
  grid-area: body;
  display: flex;
  flex-direction: column;
  min-width: 0;
`;

export const Desk = styled.div`
  position: relative;
  display: flex;
  flex: 1;
  min-width: 0;
  min-height: 0;
`;

export const DropHint = styled.div`
  position: absolute;
  inset: 10px;
  z-index: 40;
  display: grid;
  place-items: center;
  border: 3px dashed ${token('accent')};
  border-radius: ${token('radius')};
  background: color-mix(in srgb, ${token('paper')} 90%, transparent);
  color: ${token('accent')};
  font: 600 24px ${token('font-display')};
  pointer-events: none;
`;
