import { autoUpdate, flip, inline, offset, shift, useDismiss, useFloating } from '@floating-ui/react';
import { token } from '@site/primitives';
import {
  useId,
  useMemo,
  useRef,
  useState,
  type PointerEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
import { createPortal } from 'react-dom';
import { styled } from 'styled-components';
import { scryfallPage } from '../../core/cards/scryfallPage';
import { useCards, type CardDataProps } from '../../lookup/useCards';
import { CardPicture } from './CardPicture';

export interface CardLinkProps extends CardDataProps {
  name: string;
  /** A set code, to show that printing. */
  set?: string;
  /** The card's number in `set`. */
  collectorNumber?: string;
  /** The words of the link. @default the name */
  children?: ReactNode;
}

/** Long enough for the pointer to cross from the link to its card. */
const CLOSE_DELAY_MS = 150;

const Link = styled.a`
  color: ${token('accent')};
  text-decoration: underline dotted;
  text-underline-offset: 0.2em;
`;

const Popup = styled.div`
  z-index: 1400;
  display: flex;
  gap: 6px;
  max-width: calc(100vw - 16px);
  > * {
    width: 244px;
  }
`;

/** A link to Scryfall that shows its card on hover, on focus and on a first tap. */
export function CardLink({
  name,
  set,
  collectorNumber,
  children = name,
  ...data
}: CardLinkProps): ReactElement {
  const requests = useMemo(() => [{ name, set, collectorNumber }], [name, set, collectorNumber]);
  const card = useCards(requests, data).cardFor({ name, set, collectorNumber });
  const [isOpen, setOpen] = useState(false);
  const isFirstTap = useRef(false);

  const { refs, floatingStyles, context } = useFloating({
    open: isOpen,
    onOpenChange: setOpen,
    middleware: [inline(), offset(8), flip(), shift({ padding: 8 })],
    whileElementsMounted: autoUpdate,
  });
  const { setReference, setFloating } = refs;
  useDismiss(context);
  const popupId = useId();

  // Floating UI's own hover would be downloaded by every page that has a dialog, as they share one module.
  const closing = useRef<ReturnType<typeof setTimeout>>(undefined);
  const hover = {
    onPointerEnter({ pointerType }: PointerEvent): void {
      clearTimeout(closing.current);
      if (pointerType !== 'touch') setOpen(true);
    },
    onPointerLeave({ pointerType }: PointerEvent): void {
      if (pointerType !== 'touch') closing.current = setTimeout(() => setOpen(false), CLOSE_DELAY_MS);
    },
  };

  return (
    <>
      <Link
        ref={setReference}
        href={scryfallPage(card)}
        target="_blank"
        rel="noreferrer"
        aria-describedby={isOpen ? popupId : undefined}
        {...hover}
        onFocus={({ target }) => target.matches(':focus-visible') && setOpen(true)}
        onBlur={() => setOpen(false)}
        onPointerDownCapture={({ pointerType }) => {
          isFirstTap.current = pointerType === 'touch' && !isOpen;
        }}
        onClick={(event) => {
          if (!isFirstTap.current) return;
          isFirstTap.current = false;
          event.preventDefault();
          setOpen(true);
        }}
      >
        {children}
      </Link>
      {isOpen &&
        createPortal(
          <Popup ref={setFloating} style={floatingStyles} id={popupId} role="tooltip" {...hover}>
            <CardPicture card={card} loading="eager" />
            {card.backImage && <CardPicture card={card} loading="eager" isBack />}
          </Popup>,
          document.body,
        )}
    </>
  );
}
