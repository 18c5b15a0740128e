import { Button, Icon, Link, token } from '@site/primitives';
import { useEffect, useLayoutEffect, useRef, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { LinkedPin } from '../../core/map/types';

interface PinCardProps {
  pin: LinkedPin;
  summaryId: string;
  onClose: () => void;
}

/** The card slides along this, to stay on screen while any of the map is. */
const Rail = styled.div`
  position: absolute;
  inset: 8px;
  display: flex;
  pointer-events: none;
`;

const Card = styled.div`
  position: sticky;
  align-self: start;
  top: calc(var(--site-sticky-top, 0px) + 8px);
  bottom: 8px;
  pointer-events: auto;
  box-sizing: border-box;
  width: min(350px, 100%);
  padding: 10px 14px 12px;
  border-radius: ${token('radius')};
  background: ${token('paper')};
  color: ${token('ink')};
  box-shadow: 0 4px 18px rgb(38 33 28 / 0.35);

  a {
    display: inline-block;
    margin-right: 36px;
    color: ${token('accent')};
    font: 600 1.3em/1.5 ${token('font-display')};
    overflow-wrap: anywhere;
  }
  p {
    display: -webkit-box;
    margin: 4px 0 0;
    overflow: hidden;
    line-height: 1.45;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 5;
    /* A short frame must hold the card above or below a pin in its middle. */
    @media (max-height: 540px) {
      -webkit-line-clamp: 3;
    }
  }
  button {
    position: absolute;
    top: 2px;
    right: 2px;
    padding: 0 0.7em;
  }
  @media print {
    display: none;
  }
`;

/** In pixels, so that the ground around a pin shows too. */
const CLEARANCE = 12;

/** Puts the card at the top of the map, unless it would hide the pin there. */
function keepClear(card: HTMLElement | null, pin: HTMLElement | null): void {
  if (!card || !pin) return;
  card.style.alignSelf = 'start';
  const [covered, marked] = [card.getBoundingClientRect(), pin.getBoundingClientRect()];
  const hidesPin = marked.left < covered.right + CLEARANCE && marked.top < covered.bottom + CLEARANCE;
  if (hidesPin) card.style.alignSelf = 'end';
}

/** A place's summary, in a corner of the map. It stays until it is closed or another takes its place. */
export function PinCard({ pin, summaryId, onClose }: PinCardProps): ReactElement {
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const place = (): void => keepClear(card.current, document.getElementById(pin.id));
    place();
    // By the next frame, the map has panned to the pin and the page has scrolled to it.
    const frame = requestAnimationFrame(place);
    return () => cancelAnimationFrame(frame);
  });

  // Hovering opens the card while focus is anywhere at all.
  useEffect(() => {
    const closeOnEscape = ({ key }: KeyboardEvent): void => {
      if (key === 'Escape') onClose();
    };
    document.addEventListener('keydown', closeOnEscape);
    return () => document.removeEventListener('keydown', closeOnEscape);
  }, [onClose]);

  return (
    <Rail>
      <Card ref={card} data-pin-card>
        <Link href={pin.href} aria-label={`Read about ${pin.label}`}>
          {pin.label}
        </Link>
        <p id={summaryId}>{pin.summary}</p>
        <Button data-variant="quiet" aria-label="Close summary" onClick={onClose}>
          <Icon path="M6 6l12 12M18 6 6 18" />
        </Button>
      </Card>
    </Rail>
  );
}
