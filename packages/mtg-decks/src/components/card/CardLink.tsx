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
import { styled } from 'styled-components';
import { scryfallPage } from '../../core/cards/scryfallPage';
import { useCards, type CardDataProps } from '../../lookup/useCards';
import { CardPopup } from './CardPopup';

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

  const link = useRef<HTMLAnchorElement>(null);
  const popupId = useId();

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
        ref={link}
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
      {isOpen && <CardPopup id={popupId} card={card} link={link} onClose={() => setOpen(false)} {...hover} />}
    </>
  );
}
