import { useState, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import { useReader } from '../ReaderContext';
import { IconButton } from './controls';

/** `children` makes the menu, given the button that it hangs from. */
export function MenuButton({ children }: { children: (button: HTMLElement) => ReactNode }): ReactElement {
  const { isMenuOpen, showMenu } = useReader();
  const [button, setButton] = useState<HTMLElement>();

  function toggle(element: HTMLElement, isOpen: boolean): void {
    setButton(element);
    showMenu(isOpen);
  }

  function openOnArrow(event: KeyboardEvent<HTMLElement>): void {
    if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
    event.preventDefault();
    toggle(event.currentTarget, true);
  }

  return (
    <>
      <IconButton
        icon="more"
        label="More tools"
        aria-haspopup="menu"
        aria-expanded={isMenuOpen}
        onClick={({ currentTarget }) => toggle(currentTarget, !isMenuOpen)}
        onKeyDown={openOnArrow}
        data-needs-script
      />
      {isMenuOpen && button && children(button)}
    </>
  );
}
