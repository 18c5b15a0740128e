import { useRef, useState, type DOMAttributes, type PointerEvent } from 'react';
import type { Zone } from '../../core/playtest/game';
import { pieceAt } from './keys';

/** Less than this, in pixels, is an unsteady press. */
const SLACK = 12;

export interface Drag {
  id: number;
  /** From the table's corner. */
  x: number;
  y: number;
  over?: Zone;
}

function dragAt(id: number, { currentTarget, clientX, clientY }: PointerEvent<HTMLElement>): Drag {
  const over = [...currentTarget.querySelectorAll<HTMLElement>('[data-zone]')].find((zone) => {
    const { left, right, top, bottom } = zone.getBoundingClientRect();
    return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
  });
  const corner = currentTarget.getBoundingClientRect();
  return { id, x: clientX - corner.x, y: clientY - corner.y, over: over?.dataset.zone as Zone | undefined };
}

/** Drags a `data-piece` to a `data-zone`, by mouse or finger. The handlers go on an element round both. */
export function useDrag(
  onDrop: (id: number, zone: Zone) => void,
): [Drag | undefined, DOMAttributes<HTMLElement>] {
  const press = useRef<{ id: number; x: number; y: number; isDrag?: boolean }>(undefined);
  const wasDrag = useRef(false);
  const [drag, setDrag] = useState<Drag>();

  function end(): void {
    wasDrag.current = Boolean(press.current?.isDrag);
    press.current = undefined;
    setDrag(undefined);
  }

  return [
    drag,
    {
      onPointerDown(event) {
        const id = event.isPrimary && event.button === 0 ? pieceAt(event) : undefined;
        end();
        if (id !== undefined) press.current = { id, x: event.clientX, y: event.clientY };
      },
      onPointerMove(event) {
        const start = press.current;
        if (!start || event.buttons === 0) return;
        start.isDrag ||= Math.hypot(event.clientX - start.x, event.clientY - start.y) > SLACK;
        if (!start.isDrag) return;
        // A finger is captured already. A mouse may leave the table.
        if (event.pointerType === 'mouse') event.currentTarget.setPointerCapture(event.pointerId);
        setDrag(dragAt(start.id, event));
      },
      onPointerUp(event) {
        const dropped = press.current?.isDrag ? dragAt(press.current.id, event) : undefined;
        end();
        if (dropped?.over) onDrop(dropped.id, dropped.over);
      },
      onPointerCancel: end,
      onClickCapture(event) {
        // A key's click has no detail.
        if (wasDrag.current && event.detail > 0) event.stopPropagation();
      },
    },
  ];
}
