import { useEffect, useRef, type HTMLAttributes, type ReactElement, type RefObject } from 'react';
import { styled } from 'styled-components';
import type { Card } from '../../core/cards/card';
import { CardPicture } from './CardPicture';

/** Kept clear around the link and inside the window. */
const GAP = 8;

// A popover is above everything and clipped by nothing, and yet stays in its link's tree, with its styles.
const Popup = styled.span`
  all: initial;
  position: fixed;
  z-index: 1400;
  display: flex;
  gap: 6px;
  max-width: calc(100vw - ${2 * GAP}px);
  && > * {
    width: min(244px, 66vh, var(--room, 100vh) * 0.71);
  }
`;

interface CardPopupProps extends HTMLAttributes<HTMLElement> {
  card: Card;
  link: RefObject<HTMLElement | null>;
  onClose: () => void;
}

/** Under the link, or over it where there is more room, and always inside the window. In a low one it shrinks, lest it hide the link. */
function place(popup: HTMLElement, link: HTMLElement): void {
  const { left, right, top, bottom } = link.getBoundingClientRect();
  popup.style.setProperty('--room', `${Math.max(top, innerHeight - bottom) - 2 * GAP}px`);
  const { offsetWidth: width, offsetHeight: height } = popup;
  const within = (start: number, room: number): string => `${Math.max(GAP, Math.min(start, room - GAP))}px`;
  const isOver = bottom + height + 2 * GAP > innerHeight && top > innerHeight - bottom;
  popup.style.left = within((left + right - width) / 2, innerWidth - width);
  popup.style.top = within(isOver ? top - GAP - height : bottom + GAP, innerHeight - height);
}

/** Both sides of a card, beside its link. Escape or a press elsewhere closes it. */
export function CardPopup({ card, link, onClose, ...attributes }: CardPopupProps): ReactElement {
  const ref = useRef<HTMLElement>(null);

  useEffect(() => {
    const [popup, anchor] = [ref.current, link.current];
    if (!popup || !anchor) return;
    const follow = (): void => place(popup, anchor);
    // A browser with no popovers shows it where it is.
    if (!popup.popover) Object.assign(popup, { popover: 'manual' }).showPopover?.();
    follow();
    popup.style.opacity = '1';

    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const isOwn = (target: EventTarget): boolean => target === popup || target === anchor;
    addEventListener('scroll', follow, options);
    addEventListener('resize', follow, options);
    addEventListener('pointerdown', (event) => event.composedPath().some(isOwn) || onClose(), options);
    addEventListener(
      'keydown',
      (event) => {
        if (event.key !== 'Escape') return;
        // A dialog around the link stays open.
        event.preventDefault();
        onClose();
      },
      options,
    );
    return () => listening.abort();
  });

  return (
    <Popup ref={ref} role="tooltip" style={{ opacity: 0 }} {...attributes}>
      <CardPicture card={card} loading="eager" />
      {card.backImage && <CardPicture card={card} loading="eager" isBack />}
    </Popup>
  );
}
