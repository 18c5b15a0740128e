import { useEffect, useRef, useState } from 'react';
import type { DOMAttributes } from 'react';

const OPEN_DELAY = 200;
/** Long enough to move the pointer from the link on to the card. */
const CLOSE_DELAY = 200;

export type Opener = 'hover' | 'focus' | 'tap';

interface PreviewTrigger {
  openedBy: Opener | undefined;
  close: () => void;
  /** For an element around both the link and its card. */
  areaProps: DOMAttributes<HTMLElement>;
  linkProps: DOMAttributes<HTMLElement>;
}

/** Opens on hover, on keyboard focus or on a first tap. A second tap, a click or Enter follows the link. */
export function usePreviewTrigger(onIntent: () => void): PreviewTrigger {
  const [openedBy, setOpenedBy] = useState<Opener>();
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const isTouching = useRef(false);

  useEffect(() => () => clearTimeout(timer.current), []);

  function change(opener: Opener | undefined, delay = 0): void {
    clearTimeout(timer.current);
    if (opener) onIntent();
    if (delay === 0) setOpenedBy(opener);
    else timer.current = setTimeout(() => setOpenedBy(opener), delay);
  }

  return {
    openedBy,
    close: () => change(undefined),
    areaProps: {
      onPointerEnter({ pointerType }) {
        if (pointerType !== 'touch') change(openedBy ?? 'hover', OPEN_DELAY);
      },
      onPointerLeave({ pointerType }) {
        if (pointerType !== 'touch' && openedBy !== 'focus') change(undefined, CLOSE_DELAY);
      },
    },
    linkProps: {
      onPointerDown({ pointerType }) {
        isTouching.current = pointerType === 'touch';
      },
      onFocus({ currentTarget }) {
        if (!isTouching.current && currentTarget.matches(':focus-visible')) change('focus');
      },
      onBlur() {
        isTouching.current = false;
        if (openedBy === 'focus') change(undefined);
      },
      onClick(event) {
        const isFirstTap = isTouching.current && openedBy !== 'tap';
        isTouching.current = false;
        if (isFirstTap) event.preventDefault();
        change(isFirstTap ? 'tap' : undefined);
      },
    },
  };
}
