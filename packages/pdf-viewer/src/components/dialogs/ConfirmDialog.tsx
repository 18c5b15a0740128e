import { Button, Dialog, dropSecondTap } from '@site/primitives';
import type { ReactElement, ReactNode } from 'react';
import { Actions } from '../status/parts';

interface ConfirmDialogProps {
  title: string;
  /** The label of the button that goes ahead. */
  action: string;
  onConfirm: () => void;
  onClose: () => void;
  children: ReactNode;
}

export function ConfirmDialog({
  title,
  action,
  onConfirm,
  onClose,
  children,
}: ConfirmDialogProps): ReactElement {
  function confirm(): void {
    onClose();
    onConfirm();
  }

  return (
    <Dialog title={title} maxWidth={440} onClose={onClose} onClickCapture={dropSecondTap}>
      {children}
      <Actions>
        <Button data-variant="solid" onClick={confirm}>
          {action}
        </Button>
        <Button onClick={onClose}>Cancel</Button>
      </Actions>
    </Dialog>
  );
}
