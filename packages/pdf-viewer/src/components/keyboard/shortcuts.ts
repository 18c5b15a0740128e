import { createStore } from '@site/primitives';
import type { Book } from '../../engine/Book';
import type { Reader } from '../ReaderContext';

export interface Shortcut {
  label: string;
  /** As `event.key`, after any of `Mod+` (Ctrl, or ⌘ on a Mac), `Alt+` and `Shift+`. */
  keys: string[];
  /** Returns false to leave the key to the browser. */
  run: (book: Book, reader: Reader) => unknown;
}

const LINE_PIXELS = 60;

/** Shortcuts of one character can be turned off, because speech input sets them off by accident. */
export const characterKeys = createStore<boolean>({
  key: 'pdf-viewer:character-keys',
  version: 1,
  initial: true,
  read: (data) => (typeof data === 'boolean' ? data : undefined),
});

function turnOrPan({ viewer: { container }, stage, layout }: Book, direction: 1 | -1): void {
  const isZoomedIn = typeof layout.get().zoom === 'number' && container.scrollWidth > container.clientWidth;
  if (isZoomedIn) container.scrollBy(direction * LINE_PIXELS, 0);
  else stage.turn(direction);
}

function scrollScreen({ viewer: { container }, stage, layout }: Book, direction: 1 | -1): void {
  if (layout.get().zoom === 'page-fit') stage.turn(direction);
  else stage.scroller.nudge(direction * (container.clientHeight - LINE_PIXELS));
}

export const SHORTCUTS: Shortcut[] = [
  { label: 'Next page', keys: ['n', 'j'], run: ({ stage }) => stage.turn(1) },
  { label: 'Previous page', keys: ['p', 'k'], run: ({ stage }) => stage.turn(-1) },
  { label: 'Next page, or right if zoomed in', keys: ['ArrowRight'], run: (book) => turnOrPan(book, 1) },
  { label: 'Previous page, or left', keys: ['ArrowLeft'], run: (book) => turnOrPan(book, -1) },
  { label: 'Down a little', keys: ['ArrowDown'], run: ({ stage }) => stage.scroller.nudge(LINE_PIXELS) },
  { label: 'Up a little', keys: ['ArrowUp'], run: ({ stage }) => stage.scroller.nudge(-LINE_PIXELS) },
  { label: 'Down a screen', keys: ['Space', 'PageDown'], run: (book) => scrollScreen(book, 1) },
  { label: 'Up a screen', keys: ['Shift+Space', 'PageUp'], run: (book) => scrollScreen(book, -1) },
  { label: 'First page', keys: ['Home'], run: ({ jumps }) => jumps.to({ page: 1 }) },
  { label: 'Last page', keys: ['End'], run: ({ jumps, pdf }) => jumps.to({ page: pdf.numPages }) },
  { label: 'Go to page', keys: ['g'], run: (_, { focus }) => focus('page-field') },
  { label: 'Jump back', keys: ['[', 'Alt+ArrowLeft'], run: ({ jumps }) => jumps.retrace('back') },
  { label: 'Jump forward', keys: [']', 'Alt+ArrowRight'], run: ({ jumps }) => jumps.retrace('forward') },
  { label: 'Find', keys: ['Mod+f'], run: (_, { openFind }) => openFind() },
  { label: 'Next match', keys: ['Mod+g', 'F3'], run: ({ finder }) => finder.step(1) },
  { label: 'Previous match', keys: ['Mod+Shift+g', 'Shift+F3'], run: ({ finder }) => finder.step(-1) },
  { label: 'Zoom in', keys: ['+', 'Mod++'], run: ({ stage }) => stage.stepZoom(1) },
  { label: 'Zoom out', keys: ['-', 'Mod+-'], run: ({ stage }) => stage.stepZoom(-1) },
  { label: 'Page fit', keys: ['0'], run: ({ stage }) => stage.setZoom('page-fit') },
  { label: 'Page width', keys: ['w'], run: ({ stage }) => stage.setZoom('page-width') },
  { label: 'Rotate right', keys: ['r'], run: ({ stage }) => stage.rotate(90) },
  { label: 'Rotate left', keys: ['Shift+r'], run: ({ stage }) => stage.rotate(-90) },
  { label: 'Side panel', keys: ['s', 'F4'], run: (_, { togglePanel }) => togglePanel() },
  { label: 'Full screen', keys: ['f'], run: (_, { fullScreen }) => fullScreen.toggle() },
  { label: 'Open a file', keys: ['Mod+o'], run: (_, { chooseFile }) => chooseFile() },
  { label: 'Download', keys: ['Mod+s'], run: (_, { save }) => save() },
  { label: 'Print', keys: ['Mod+p'], run: (_, { showDialog }) => showDialog('print') },
  { label: 'These shortcuts', keys: ['?'], run: (_, { showDialog }) => showDialog('shortcuts') },
];
