import { VisuallyHidden } from '@site/primitives';
import type { ButtonHTMLAttributes, ReactElement } from 'react';
import { Bare } from './looks';

/** A button that shows a card. It is named by `label` alone, since a drawn card is full of words. */
export function PictureButton({
  label,
  children,
  ...button
}: ButtonHTMLAttributes<HTMLButtonElement> & { label: string }): ReactElement {
  return (
    <Bare {...button}>
      <span aria-hidden style={{ display: 'contents' }}>
        {children}
      </span>
      <VisuallyHidden>{label}</VisuallyHidden>
    </Bare>
  );
}
