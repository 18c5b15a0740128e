import { Button, token } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { useObserved } from '../hooks/useObserved';
import { useReader } from '../ReaderContext';
import { IconButton } from '../toolbar/controls';

const Stack = styled.div`
  position: absolute;
  inset: auto 12px 12px;
  z-index: 10;
  display: grid;
  justify-items: center;
  gap: 8px;
  pointer-events: none;
`;

const Notice = styled.div`
  display: flex;
  align-items: center;
  gap: 12px;
  max-width: 560px;
  padding: 6px 6px 6px 14px;
  border: 1px solid ${token('line')};
  border-left: 4px solid ${token('accent')};
  border-radius: ${token('radius')};
  background: ${token('paper')};
  box-shadow: 0 6px 20px rgb(38 33 28 / 0.2);
  overflow-wrap: anywhere;
  pointer-events: auto;
  button {
    flex: none;
  }
`;

interface NoticesProps {
  message: string | undefined;
  onDismiss: () => void;
  /** Present while pages cannot be fetched. */
  reconnect: (() => void) | undefined;
  /** Present if the menu, panel and dialogs could not be fetched. */
  refetchTools: (() => void) | undefined;
}

/** Messages that leave the document open. */
export function Notices({ message, onDismiss, reconnect, refetchTools }: NoticesProps): ReactElement {
  const { book, save } = useReader();
  const { isAtRisk } = useObserved(book?.form);
  return (
    <Stack aria-live="polite">
      {message && (
        <Notice>
          {message}
          <IconButton icon="close" label="Dismiss" onClick={onDismiss} />
        </Notice>
      )}
      {reconnect && (
        <Notice>
          Some pages could not be fetched. Check your connection.
          <Button onClick={reconnect}>Retry</Button>
        </Notice>
      )}
      {refetchTools && (
        <Notice>
          The reader’s tools could not be fetched. Check your connection.
          <Button onClick={refetchTools}>Retry</Button>
        </Notice>
      )}
      {isAtRisk && (
        <Notice>
          These answers are not kept in this browser.
          <Button onClick={save}>Download</Button>
        </Notice>
      )}
    </Stack>
  );
}
