import { Dialog, dropSecondTap } from '@site/primitives';
import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { screenOnly } from './styles';

/** A browser drops a move back that another navigation overtakes, and does not say so. */
const PATIENCE_MS = 1000;

const isOnStep = (): boolean => Boolean((history.state as { isSheet?: true } | null)?.isSheet);

const Frame = styled.div`
  display: contents;
  ${screenOnly}
`;

const Stack = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 16px;
  font-size: 16px;
  overflow-wrap: anywhere;
`;

interface SheetProps {
  title: string;
  onClose: () => void;
  children: (close: () => void) => ReactNode;
}

/** A dialog that is a step of the history, because on a phone it fills the screen and Back should close it. */
export function Sheet({ title, onClose, children }: SheetProps): ReactElement {
  const [isClosing, setClosing] = useState(false);
  const latestOnClose = useRef(onClose);
  useEffect(() => {
    latestOnClose.current = onClose;
  });

  useEffect(() => {
    // In a frame, the history is the outer page's. The step keeps the router's state, so it sees no navigation.
    if (window.top === window && !isOnStep())
      history.pushState({ ...(history.state as object), isSheet: true }, '');
    const follow = (): void => void (isOnStep() || latestOnClose.current());
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, []);

  useEffect(() => {
    if (!isClosing) return;
    if (!isOnStep()) return latestOnClose.current();
    history.back();
    const timer = setTimeout(() => latestOnClose.current(), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [isClosing]);

  const close = (): void => setClosing(true);
  return (
    <Frame
      onClick={(event) => (event.target as Element).closest('[data-dialog-body]') ?? dropSecondTap(event)}
    >
      <Dialog title={title} maxWidth={520} onClose={close}>
        <Stack>{children(close)}</Stack>
      </Dialog>
    </Frame>
  );
}
