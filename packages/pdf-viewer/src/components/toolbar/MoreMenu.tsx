import type { ReactElement } from 'react';
import type { Book } from '../../engine/Book';
import { useObserved } from '../hooks/useObserved';
import type { PdfViewerProps } from '../PdfViewerProps';
import { useReader, type Reader } from '../ReaderContext';
import { Menu, type MenuItem } from './Menu';

type MaybeItem = MenuItem | false | undefined;

interface MoreMenuProps {
  button: HTMLElement;
  /** Whether this page's address, given a fragment, opens the document on show. */
  isLinkable: boolean;
  /** Leaves a file from the reader's device for the host's document. */
  leaveFile: MenuItem | undefined;
  commands: PdfViewerProps['commands'];
}

function viewItems({ layout, stage, jumps }: Book, { fullScreen }: Reader): MaybeItem[] {
  const { zoom, canSpread, wantsSpreads } = layout.get();
  return [
    jumps.get().forward.length > 0 && {
      label: 'Jump forward',
      icon: 'forward',
      run: () => jumps.retrace('forward'),
    },
    {
      label: 'Page fit',
      icon: 'fitPage',
      isChecked: zoom === 'page-fit',
      run: () => stage.setZoom('page-fit'),
    },
    {
      label: 'Page width',
      icon: 'fitWidth',
      isChecked: zoom === 'page-width',
      run: () => stage.setZoom('page-width'),
    },
    canSpread && {
      label: 'Two-page spreads',
      icon: 'spread',
      isChecked: wantsSpreads,
      run: () => stage.rearrange({ wantsSpreads: !wantsSpreads }),
    },
    { label: 'Full screen', icon: 'expand', isChecked: fullScreen.isOn, run: fullScreen.toggle },
    { label: 'Rotate right', icon: 'rotateRight', run: () => stage.rotate(90) },
    { label: 'Rotate left', icon: 'rotateLeft', run: () => stage.rotate(-90) },
  ];
}

async function copyLink({ stage }: Book, { notify }: Reader): Promise<void> {
  const { href } = new URL(`#page=${stage.get().page}`, location.href);
  try {
    await navigator.clipboard.writeText(href);
    notify('The link has been copied.');
  } catch {
    notify(`Copy this link: ${href}`);
  }
}

function outputItems(book: Book, reader: Reader, isLinkable: boolean): MaybeItem[] {
  const { hasFields } = book.form.get();
  return [
    { label: hasFields ? 'Download with your answers' : 'Download', icon: 'download', run: reader.save },
    { label: 'Print', icon: 'print', run: () => reader.showDialog('print') },
    isLinkable && { label: 'Copy link to this page', icon: 'link', run: () => void copyLink(book, reader) },
    hasFields && { label: 'Clear your answers', icon: 'erase', run: () => reader.showDialog('clearForm') },
  ];
}

export function MoreMenu({ button, isLinkable, leaveFile, commands = [] }: MoreMenuProps): ReactElement {
  const reader = useReader();
  const { book } = reader;
  useObserved(book?.layout);
  useObserved(book?.jumps);
  useObserved(book?.form);

  const groups: MaybeItem[][] = [
    ...(book ? [viewItems(book, reader), outputItems(book, reader, isLinkable)] : []),
    [
      ...commands.map((command): MenuItem => ({ ...command, icon: 'list' })),
      { label: 'Open a PDF from this device', icon: 'folder', run: reader.chooseFile },
      leaveFile,
      { label: 'Keyboard shortcuts', icon: 'keyboard', run: () => reader.showDialog('shortcuts') },
    ],
  ];
  return (
    <Menu
      button={button}
      onClose={() => reader.showMenu(false)}
      groups={groups.map((group) => group.filter((item) => !!item))}
    />
  );
}
