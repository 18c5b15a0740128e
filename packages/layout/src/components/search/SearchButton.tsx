import { Icon, token, useStore, WIDE } from '@site/primitives';
import { useEffect, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { ICONS } from '../icons';
import { slashKey } from './slashKey';

export interface SearchButtonProps {
  /** Called on a press, on Ctrl-K or Cmd-K, and on `/` outside a text field unless the visitor has turned that off. */
  onOpen: () => void;
}

const Field = styled.button`
  display: flex;
  flex: none;
  align-items: center;
  justify-content: center;
  gap: 10px;
  width: 44px;
  height: 44px;
  padding: 0;
  border: 0;
  border-radius: 8px;
  background: none;
  color: ${token('ink')};
  font: 18px/1 ${token('font-body')};
  cursor: pointer;
  span,
  kbd {
    display: none;
  }
  ${WIDE} {
    width: auto;
    margin: 0 6px;
    padding: 0 12px;
    border: 1px solid ${token('line')};
    background: ${token('tint')};
    color: ${token('muted')};
    font-size: 15px;
    &:hover {
      border-color: ${token('muted')};
    }
    span {
      display: block;
    }
    kbd {
      display: block;
      margin-left: auto;
      padding: 3px 8px;
      border: 1px solid ${token('line')};
      border-radius: 5px;
      background: ${token('paper')};
      font: inherit;
      font-size: 13px;
    }
    kbd::before {
      content: '/';
    }
  }
`;

function isShortcut({ key, ctrlKey, metaKey, altKey, target }: KeyboardEvent): boolean {
  if (altKey) return false;
  if (ctrlKey || metaKey) return key.toLowerCase() === 'k';
  const textField = 'input:not([type=checkbox], [type=radio]), textarea, select, [contenteditable]';
  return key === '/' && slashKey.get() && !(target instanceof Element && target.closest(textField));
}

export function SearchButton({ onOpen }: SearchButtonProps): ReactElement {
  const hasSlashKey = useStore(slashKey);
  useEffect(() => {
    function openOnShortcut(event: KeyboardEvent): void {
      if (!isShortcut(event)) return;
      event.preventDefault();
      onOpen();
    }
    window.addEventListener('keydown', openOnShortcut);
    return () => window.removeEventListener('keydown', openOnShortcut);
  }, [onOpen]);

  return (
    <Field
      type="button"
      onClick={onOpen}
      aria-label="Search"
      aria-haspopup="dialog"
      aria-keyshortcuts={`Control+K Meta+K${hasSlashKey ? ' /' : ''}`}
      data-needs-script
    >
      <Icon path={ICONS.search} />
      <span>Search</span>
      {hasSlashKey && <kbd aria-hidden />}
    </Field>
  );
}
