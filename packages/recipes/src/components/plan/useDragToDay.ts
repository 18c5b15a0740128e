import { useEffect, useRef, type MouseEvent, type PointerEvent } from 'react';

const SLIP_PX = 6;
const EDGE_PX = 80;
const SCROLL_PX = 10;

interface Handlers {
  onPointerDown: (event: PointerEvent<HTMLElement>) => void;
  onClickCapture: (event: MouseEvent) => void;
}

/**
 * Lets a card be carried to any `[data-day]`: by a mouse from anywhere, and by a finger from its handle, as
 * elsewhere a finger scrolls. A press that goes nowhere is a click.
 */
export function useDragToDay(onDrop: (day: string) => void): Handlers {
  const hasMoved = useRef(false);
  const stopDrag = useRef<() => void>(undefined);
  useEffect(() => () => stopDrag.current?.(), []);

  function onPointerDown(down: PointerEvent<HTMLElement>): void {
    const card = down.currentTarget;
    const canCarry = down.pointerType === 'mouse' || (down.target as Element).closest('[data-meal]');
    hasMoved.current = false;
    if (!canCarry || down.button !== 0 || !down.isPrimary) return;
    const { style } = card;
    const start = { x: down.pageX, y: down.pageY };
    const listening = new AbortController();
    let at = { x: down.clientX, y: down.clientY };
    let target: HTMLElement | undefined;
    let frame = 0;

    function follow(): void {
      const [x, y] = [at.x + scrollX - start.x, at.y + scrollY - start.y];
      hasMoved.current ||= Math.hypot(x, y) > SLIP_PX;
      if (!hasMoved.current) return;
      card.toggleAttribute('data-is-carried', true);
      style.translate = `${x}px ${y}px`;
      target?.removeAttribute('data-is-target');
      target = document
        .elementsFromPoint(at.x, at.y)
        .find((each): each is HTMLElement => each.matches('[data-day]'));
      target?.toggleAttribute('data-is-target', true);
    }

    function scrollAtEdges(): void {
      const week = card.closest('[data-day]')?.parentElement?.getBoundingClientRect();
      const isUp = at.y < EDGE_PX && !!week && week.top < EDGE_PX;
      const isDown = at.y > innerHeight - EDGE_PX && !!week && week.bottom > innerHeight - EDGE_PX;
      if (hasMoved.current && (isUp || isDown)) {
        scrollBy({ top: isUp ? -SCROLL_PX : SCROLL_PX, behavior: 'instant' });
        follow();
      }
      frame = requestAnimationFrame(scrollAtEdges);
    }

    function stop(): void {
      listening.abort();
      cancelAnimationFrame(frame);
      style.translate = '';
      card.removeAttribute('data-is-carried');
      target?.removeAttribute('data-is-target');
    }

    const { signal } = listening;
    addEventListener(
      'pointermove',
      ({ clientX, clientY, isPrimary }) => {
        if (isPrimary) at = { x: clientX, y: clientY };
        follow();
      },
      { signal },
    );
    addEventListener(
      'pointerup',
      () => {
        stop();
        if (target?.dataset.day) onDrop(target.dataset.day);
      },
      { signal },
    );
    for (const type of ['dragstart', 'selectstart'])
      addEventListener(type, (event) => event.preventDefault(), { signal });
    addEventListener('pointercancel', stop, { signal });
    addEventListener('keydown', ({ key }) => key === 'Escape' && stop(), { signal });
    stopDrag.current = stop;
    scrollAtEdges();
  }

  function onClickCapture(event: MouseEvent): void {
    if (!hasMoved.current || event.detail === 0) return;
    event.preventDefault();
    event.stopPropagation();
  }

  return { onPointerDown, onClickCapture };
}
