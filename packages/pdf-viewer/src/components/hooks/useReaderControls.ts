import { useState, type RefObject } from 'react';
import { flushSync } from 'react-dom';
import { causeOf } from '../../engine/loading/LoadFailure';
import type { Book } from '../../engine/Book';
import { download } from '../../engine/output/download';
import { COMPACT_WIDTH } from '../breakpoints';
import type { DialogName, PanelName, Reader } from '../ReaderContext';
import { useFullScreen } from './useFullScreen';
import { useObserved } from './useObserved';

interface Parts {
  book: Book | undefined;
  rootRef: RefObject<HTMLElement | null>;
  chooseFile: Reader['chooseFile'];
  notify: Reader['notify'];
}

export function useReaderControls({
  book,
  rootRef,
  chooseFile,
  notify,
}: Parts): Reader & { dialog?: DialogName } {
  const fullScreen = useFullScreen(rootRef);
  const [dialog, showDialog] = useState<DialogName>();
  const [isMenuOpen, showMenu] = useState(false);
  const [chosenPanel, showPanel] = useState<PanelName>();
  const { isOpen: isFinding } = useObserved(book?.finder);
  const panel = chosenPanel === 'matches' && !isFinding ? undefined : chosenPanel;
  const isCompact = (): boolean => (rootRef.current?.clientWidth ?? 0) < COMPACT_WIDTH;

  const focus: Reader['focus'] = (part) => {
    const element = rootRef.current?.querySelector<HTMLElement>(`[data-part='${part}']`);
    element?.focus({ preventScroll: true });
    if (element instanceof HTMLInputElement) element.select();
  };

  return {
    book,
    fullScreen,
    isMenuOpen,
    showMenu,
    dialog,
    showDialog,
    panel,
    showPanel,
    chooseFile,
    notify,
    focus,
    togglePanel() {
      const hadFocus = document.activeElement?.closest('[data-part="panel"]');
      flushSync(() => showPanel(panel ? undefined : 'contents'));
      if (hadFocus) focus('pages');
    },
    save() {
      if (!book) return;
      // The code and font that write answers may take a while to arrive.
      if (book.form.answered().length > 0) notify('Writing your answers into the file…');
      download(book).then(notify, (error: unknown) =>
        notify(`The file could not be saved. ${causeOf(error)}`),
      );
    },
    openFind() {
      if (!book) return;
      // A phone raises its keyboard only if the field is focused within the tap.
      flushSync(() => {
        book.finder.open();
        showPanel(isCompact() ? undefined : 'matches');
      });
      focus('find-field');
    },
    closeFind() {
      flushSync(() => {
        book?.finder.close();
        if (panel === 'matches') showPanel(undefined);
      });
      focus('pages');
    },
  };
}
