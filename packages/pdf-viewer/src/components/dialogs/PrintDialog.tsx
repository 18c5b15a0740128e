import { Button, Dialog } from '@site/primitives';
import { useEffect, useState, type ReactElement } from 'react';
import { causeOf } from '../../engine/loading/LoadFailure';
import type { Book } from '../../engine/Book';
import { preparePrint } from '../../engine/output/print';
import { Actions, Progress } from '../status/parts';

/**
 * Draws the pages, then opens the browser's own dialog. It stays until closed, because phones give no
 * reliable sign that they have finished with the pages.
 */
export function PrintDialog({ book, onClose }: { book: Book; onClose: () => void }): ReactElement {
  const [pagesDone, setPagesDone] = useState(0);
  const [isReady, setReady] = useState(false);
  const [failure, setFailure] = useState<string>();
  const [warning, setWarning] = useState<string>();
  const { numPages } = book.pdf;

  useEffect(() => {
    const printing = new AbortController();
    preparePrint(book, printing.signal, setPagesDone).then(
      (found) => {
        setReady(true);
        setWarning(found);
        // The browser's dialog would hide a warning until the paper was used.
        if (!found) window.print();
      },
      (error: unknown) => printing.signal.aborted || setFailure(causeOf(error)),
    );
    return () => printing.abort();
  }, [book]);

  return (
    <Dialog title="Print" maxWidth={440} onClose={onClose}>
      <div role="status">
        {failure !== undefined && `The document could not be printed. ${failure}`}
        {failure === undefined && (isReady ? 'The pages are ready to print.' : 'Preparing the pages…')}
        {warning && <p>{warning}</p>}
      </div>
      <Progress aria-label="Pages prepared" max={numPages} value={pagesDone} />
      <Actions>
        {isReady ? (
          <Button onClick={() => window.print()}>{warning ? 'Print anyway' : 'Print again'}</Button>
        ) : (
          <Button onClick={onClose}>Cancel</Button>
        )}
      </Actions>
    </Dialog>
  );
}
