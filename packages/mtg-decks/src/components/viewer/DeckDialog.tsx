import { Dialog } from '@site/primitives';
import { useEffect, useRef, type ReactElement } from 'react';
import { createGlobalStyle, styled } from 'styled-components';
import type { Decklist } from '../../core/decklist/decklist';
import { DrawnCard } from '../card/DrawnCard';
import { ReadyDrawing } from '../card/useDrawing';
import { FAILURE_HEIGHT } from '../LookUpNotice';
import { DeckView, type DeckViewOptions } from './DeckView';

const WIDTHS = { lg: 1200, xl: 1536 };

export interface DeckDialogProps extends DeckViewOptions {
  /** From `parseDecklist`. */
  deck: Decklist;
  title: string;
  /** At most 1200 or 1536 pixels wide. On a phone it fills the screen. @default 'xl' */
  size?: 'lg' | 'xl';
  /** Called on Close, Escape and a press on the backdrop. The dialog is open while it is mounted. */
  onClose: () => void;
  /** Makes Close a link, so that a prerendered dialog closes with scripts off. */
  closeHref?: string;
}

// A fixed height, so that the dialog does not jump as tabs and filters change what is in it.
const TallDialog = styled(Dialog)`
  && {
    height: 100%;
  }
  @media (max-width: 599.98px), (max-height: 500px) {
    > :first-child {
      padding-block: 4px;
    }
  }
  > [data-dialog-body] {
    padding-block: 0;
    scroll-padding-bottom: ${FAILURE_HEIGHT};
    > * {
      padding-bottom: 16px;
    }
    --deck-sticky-top: 0px;
    @media (min-width: 812px) {
      --deck-sticky-top: 12px;
    }
  }
`;

// On paper the deck takes the page's place. Whatever is around it was made to fit and scroll on a screen.
const PrintedAlone = createGlobalStyle`
  @page {
    margin: 12mm;
  }
  @media print {
    :has([data-deck-dialog]) > :not(:has([data-deck-dialog]), [data-deck-dialog]),
    [data-deck-dialog] > :first-child > :not(h2) {
      display: none !important;
    }
    :has([data-deck-dialog]),
    [data-deck-dialog],
    [data-deck-dialog] > * {
      position: static !important;
      display: block !important;
      height: auto !important;
      max-height: none !important;
      padding: 0 !important;
      overflow: visible !important;
      background: none !important;
      box-shadow: none !important;
    }
  }
`;

/** A deck in a modal dialog. Focus starts on the shown card, so arrow keys work at once. */
export function DeckDialog({ size = 'xl', onClose, closeHref, ...view }: DeckDialogProps): ReactElement {
  const shownRef = useRef<HTMLButtonElement>(null);
  const { deck, title, initialCard, onCardChange } = view;

  // The focus goes to a card that the host asks for, but not to one that the visitor chose and it hands back.
  const chosen = useRef<string>(undefined);
  function noteChoice(name: string): void {
    chosen.current = title + name;
    onCardChange?.(name);
  }
  useEffect(() => {
    const isOwnChoice = chosen.current === title + initialCard;
    chosen.current = undefined;
    if (!initialCard || isOwnChoice) return;
    shownRef.current?.focus({ preventScroll: true });
    shownRef.current?.scrollIntoView({ block: 'nearest' });
  }, [title, initialCard]);

  return (
    <TallDialog
      data-deck-dialog
      title={title}
      maxWidth={WIDTHS[size]}
      onClose={onClose}
      closeHref={closeHref}
      initialFocus={deck.entries.length > 0 ? shownRef : undefined}
    >
      <PrintedAlone />
      <ReadyDrawing.Provider value={DrawnCard}>
        <DeckView key={title} {...view} onCardChange={noteChoice} shownRef={shownRef} />
      </ReadyDrawing.Provider>
    </TallDialog>
  );
}
