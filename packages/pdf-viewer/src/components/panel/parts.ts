import { token } from '@site/primitives';
import { css, styled } from 'styled-components';
import type { Book } from '../../engine/Book';

export interface PanelProps {
  book: Book;
  /** Call after sending the reader somewhere, so that a panel which covers the pages gets out of the way. */
  onLeave: () => void;
}

export const List = styled.ol`
  margin: 0;
  padding: 0;
  list-style: none;
`;

export const currentLook = css`
  &[aria-current='true'] {
    background: color-mix(in srgb, ${token('accent')} 11%, transparent);
  }
`;

/** A ref that scrolls the panel to its element. `scrollIntoView` would move the host page as well. */
export function keepInSight(element: HTMLElement | null): void {
  const scroller = element?.closest('[data-panel-body]');
  if (!element || !scroller) return;
  const [box, frame] = [element.getBoundingClientRect(), scroller.getBoundingClientRect()];
  if (box.top >= frame.top && box.bottom <= frame.bottom) return;
  scroller.scrollTop += box.top - frame.top - (frame.height - box.height) / 2;
}
