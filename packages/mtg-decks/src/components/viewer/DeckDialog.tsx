import { Dialog } from '@site/primitives';
import { useEffect, useRef, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { paintScene } from '../../core/art/paintScene';
import type { Decklist } from '../../core/decklist/decklist';
import { ReadyPainter } from '../card/usePainter';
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
  > [data-dialog-body] {
    padding-top: 0;
    --deck-sticky-top: 0px;
    @media (min-width: 812px) {
      --deck-sticky-top: 12px;
    }
  }
`;

/** A deck in a modal dialog. Focus starts on the shown card, so arrow keys work at once. */
export function DeckDialog({ size = 'xl', onClose, closeHref, ...view }: DeckDialogProps): ReactElement {
  const shownRef = useRef<HTMLButtonElement>(null);
  const { deck, title, initialCard } = view;

  useEffect(() => {
    if (!initialCard) return;
    shownRef.current?.focus({ preventScroll: true });
    shownRef.current?.scrollIntoView({ block: 'nearest' });
  }, [title, initialCard]);

  return (
    <TallDialog
      title={title}
      maxWidth={WIDTHS[size]}
      onClose={onClose}
      closeHref={closeHref}
      initialFocus={deck.entries.length > 0 ? shownRef : undefined}
    >
      <ReadyPainter.Provider value={paintScene}>
        <DeckView key={title} {...view} shownRef={shownRef} />
      </ReadyPainter.Provider>
    </TallDialog>
  );
}
