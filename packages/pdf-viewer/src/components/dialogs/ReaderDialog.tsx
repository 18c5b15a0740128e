import type { ReactElement } from 'react';
import { ShortcutsDialog } from '../keyboard/ShortcutsDialog';
import { useReader, type DialogName } from '../ReaderContext';
import { ConfirmDialog } from './ConfirmDialog';
import { PrintDialog } from './PrintDialog';

export function ReaderDialog({
  name,
  reopen,
}: {
  name: DialogName;
  reopen: () => void;
}): ReactElement | null {
  const { book, showDialog } = useReader();
  const close = (): void => showDialog(undefined);

  if (name === 'shortcuts') return <ShortcutsDialog onClose={close} />;
  if (!book) return null;
  if (name === 'print') return <PrintDialog book={book} onClose={close} />;

  const clear = (): void => {
    book.form.forget();
    reopen();
  };
  return (
    <ConfirmDialog title="Clear your answers?" action="Clear" onConfirm={clear} onClose={close}>
      Everything that you have filled in will be removed. To keep a copy, download the document first.
    </ConfirmDialog>
  );
}
