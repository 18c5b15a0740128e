import { useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';

interface ModalProps {
  label: string;
  onClose: () => void;
  className?: string;
  children: ReactNode;
}

/**
 * The browser's own dialog, open while it is mounted. Its top layer escapes the deck's dialog and any
 * host's layout, yet it stays in its place in the tree, as a shadow root's styles need.
 */
export function Modal({ label, onClose, className, children }: ModalProps): ReactElement {
  const ref = useRef<HTMLDialogElement>(null);
  const wasPressed = useRef(false);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={ref}
      className={className}
      aria-label={label}
      // A phone's Back button closes it too. Preact also reports the closing of one that has been removed.
      onClose={({ currentTarget }) => currentTarget.isConnected && !currentTarget.open && onClose()}
      onClickCapture={(event) => {
        // The second half of a double tap on whatever opened it.
        if (event.detail > 1 && !wasPressed.current) event.stopPropagation();
        else wasPressed.current = true;
      }}
      onClick={({ target, currentTarget }) => target === currentTarget && onClose()}
      onKeyDown={(event) => {
        // The page behind is out of reach, and so are its keys.
        event.stopPropagation();
        if (event.key !== 'Escape') return;
        event.preventDefault();
        onClose();
      }}
    >
      {children}
    </dialog>
  );
}
