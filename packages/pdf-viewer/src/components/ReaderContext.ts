import { createContext, useContext } from 'react';
import type { Book } from '../engine/Book';
import type { FullScreen } from './hooks/useFullScreen';

export type PanelName = 'contents' | 'pages' | 'matches';
export type DialogName = 'print' | 'shortcuts' | 'clearForm' | 'characters';

/** What the toolbar, the menu and the keyboard can all do. */
export interface Reader {
  book: Book | undefined;
  fullScreen: FullScreen;
  panel: PanelName | undefined;
  showPanel: (panel: PanelName | undefined) => void;
  togglePanel: () => void;
  isMenuOpen: boolean;
  showMenu: (isOpen: boolean) => void;
  showDialog: (dialog: DialogName | undefined) => void;
  chooseFile: () => void;
  /** Shows a message above the pages, or takes it away. */
  notify: (message: string | undefined) => void;
  save: () => void;
  openFind: () => void;
  closeFind: () => void;
  /** Moves the focus to the element of the reader that has this `data-part`. */
  focus: (part: 'pages' | 'page-field' | 'find-field') => void;
}

export const ReaderContext = createContext<Reader | undefined>(undefined);

export function useReader(): Reader {
  return useContext(ReaderContext) as Reader;
}
