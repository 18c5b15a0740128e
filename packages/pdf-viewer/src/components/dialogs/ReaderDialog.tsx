import type { ReactElement } from 'react';
import { CharactersDialog } from '../characters/CharactersDialog';
import { ShortcutsDialog } from '../keyboard/ShortcutsDialog';
import { useReader, type DialogName } from '../ReaderContext';
import { ConfirmDialog } from './ConfirmDialog';
import { PrintDialog } from './PrintDialog';

export function ReaderDialog({ name }: { name: DialogName }): ReactElement | null {
  const { book, showDialog } = useReader();
  const close = (): void => showDialog(undefined);

  if (name === 'shortcuts') return <ShortcutsDialog onClose={close} />;
  if (!book) return null;
  if (name === 'print') return <PrintDialog book={book} onClose={close} />;
  if (name === 'characters') return <CharactersDialog book={book} onClose={close} />;

  const clear = (): void => book.roster.clear();
  return (
    <ConfirmDialog title="Clear your answers?" action="Clear" onConfirm={clear} onClose={close}>
      Everything that you have filled in on this sheet will be removed. To keep a copy, download the document
      first.
    </ConfirmDialog>
  );
}
