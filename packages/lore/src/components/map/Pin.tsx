import { Link, token } from '@site/primitives';
import { useRef, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { AREA_KINDS, type LinkedPin } from '../../core/map/types';
import { useHoverIntent } from './useHoverIntent';

/** In milliseconds. The way to an open card may cross other pins, which must not replace it. */
const REST_TO_REPLACE = 300;

interface PinProps {
  pin: LinkedPin;
  /** The id of this pin's summary, while that is showing. */
  summaryId: string | undefined;
  /** Whether any pin's summary is showing. */
  isCardOpen: boolean;
  onShow: (pin: LinkedPin) => void;
  /** Called when the keyboard arrives at the pin, which may be out of view. */
  onReach: (pin: LinkedPin) => void;
}

const Marker = styled.span`
  position: absolute;
  width: 2.7%;
  aspect-ratio: 1;
  translate: -50% -50%;

  a {
    position: absolute;
    inset: 0;
    border-radius: 50%;
    outline: none;
  }
  /* Without scripts too, a pin's address brings the map into view, not just the pin. */
  [data-live='false'] & a {
    scroll-margin-top: 75vh;
  }
  /* A ring around the mark that is drawn on the map, or a teardrop where there is none. */
  a::before {
    content: '';
    position: absolute;
    inset: 6%;
    border: 1.5px solid ${token('accent')};
    border-radius: 50%;
    box-shadow: 0 0 0 1px rgb(255 253 248 / 0.7);
  }
  &[data-teardrop='true'] a::before {
    inset: 20%;
    border: 1px solid ${token('paper')};
    border-bottom-right-radius: 0;
    background: radial-gradient(${token('paper')} 22%, ${token('accent')} 28%);
    box-shadow: 1px 1px 2px rgb(0 0 0 / 0.5);
    rotate: 45deg;
  }
  a:is(:hover, :focus-visible, [data-shown='true']),
  [data-live='false'] & a:target {
    outline: 3px solid ${token('accent')};
    outline-offset: -2px;
    background: rgb(255 214 102 / 0.35);
    box-shadow: 0 0 8px 5px rgb(255 240 190 / 0.6);
  }
  @media print {
    display: none;
  }
`;

/** A link on the map. Hover or focus shows its summary; by touch the first tap does, and the second follows it. */
export function Pin({ pin, summaryId, isCardOpen, onShow, onReach }: PinProps): ReactElement {
  const isShown = summaryId !== undefined;
  // Decided when the finger lands, because the tap also focuses the pin before it clicks.
  const isFirstTap = useRef(false);
  const hover = useHoverIntent(() => isShown || onShow(pin), isCardOpen ? REST_TO_REPLACE : 0);
  return (
    <Marker
      data-teardrop={pin.isUnmarked ?? AREA_KINDS.some((kind) => kind === pin.kind)}
      style={{ left: `${(pin.x * 100).toFixed(2)}%`, top: `${(pin.y * 100).toFixed(2)}%` }}
    >
      <Link
        id={pin.id}
        href={pin.href}
        aria-label={pin.label}
        aria-describedby={summaryId}
        data-shown={isShown}
        draggable={false}
        {...hover}
        onPointerDown={({ pointerType }) => {
          isFirstTap.current = pointerType !== 'mouse' && !isShown;
        }}
        onFocus={({ currentTarget }) => {
          if (!currentTarget.matches(':focus-visible')) return;
          onReach(pin);
          onShow(pin);
        }}
        onClick={(event) => {
          const isFromKeyboard = event.detail === 0;
          if (isFromKeyboard || !isFirstTap.current) return;
          event.preventDefault();
          onShow(pin);
        }}
      />
    </Marker>
  );
}
