import {
  autoUpdate,
  flip,
  FloatingPortal,
  inline,
  offset,
  safePolygon,
  shift,
  useDismiss,
  useFloating,
  useFocus,
  useHover,
  useInteractions,
  useRole,
} from '@floating-ui/react';
import { token } from '@site/primitives';
import { useMemo, useRef, useState, type ReactElement, type ReactNode } from 'react';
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
  const { getReferenceProps, getFloatingProps } = useInteractions([
    useHover(context, { mouseOnly: true, handleClose: safePolygon() }),
    useFocus(context),
    useDismiss(context),
    useRole(context, { role: 'tooltip' }),
  ]);

  return (
    <>
      <Link
        ref={setReference}
        href={scryfallPage(card)}
        target="_blank"
        rel="noreferrer"
        {...getReferenceProps()}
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
      {isOpen && (
        <FloatingPortal>
          <Popup ref={setFloating} style={floatingStyles} {...getFloatingProps()}>
            <CardPicture card={card} loading="eager" />
            {card.backImage && <CardPicture card={card} loading="eager" isBack />}
          </Popup>
        </FloatingPortal>
      )}
    </>
  );
}
