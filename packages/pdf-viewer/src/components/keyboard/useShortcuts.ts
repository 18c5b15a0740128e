import { useLayoutEffect, type RefObject } from 'react';
import type { Reader } from '../ReaderContext';
import { characterKeys, SHORTCUTS } from './shortcuts';

const KEY_NAMES: Record<string, string> = { ' ': 'Space', '=': '+' };

function nameOf(event: KeyboardEvent): string {
  const key = KEY_NAMES[event.key] ?? (event.key.length === 1 ? event.key.toLowerCase() : event.key);
  // Shift and AltGr are part of how a symbol is typed, and which of them depends on the keyboard.
  const isSymbol = /^[^a-z]$/.test(key);
  if (isSymbol && event.getModifierState('AltGraph')) return key;
  const modifiers = [
    (event.ctrlKey || event.metaKey) && 'Mod',
    event.altKey && 'Alt',
    event.shiftKey && !isSymbol && 'Shift',
  ];
  return [...modifiers.filter(Boolean), key].join('+');
}

/** Whether the element that has the focus has its own use for a key. */
function isTaken(target: Element, name: string): boolean {
  if (target.closest('[role="dialog"], [role="menu"]')) return true;
  if (/^Mod\+|F\d$/.test(name)) return false;
  if (target.closest('input, textarea, select, [contenteditable]')) return true;
  if (name.endsWith('Space') && target.closest('button')) return true;
  return /Arrow(Up|Down)|Page|Home|End/.test(name) && !!target.closest('[data-part="panel"]');
}

function escape({ book, panel, fullScreen, closeFind, togglePanel }: Reader): void {
  if (book?.finder.get().isOpen) {
    closeFind();
  } else if (panel) {
    togglePanel();
  } else if (fullScreen.isOn) {
    fullScreen.toggle();
  }
}

/** Hears keys pressed in the reader and, if it owns the page, while nothing else has the focus. */
export function useShortcuts(
  reader: Reader,
  rootRef: RefObject<HTMLElement | null>,
  ownsPage: boolean,
): void {
  // Before the paint, or a key pressed as the book appears would be missed while its text is laid out.
  useLayoutEffect(() => {
    function handleKey(event: KeyboardEvent): void {
      const { target } = event;
      const root = rootRef.current;
      if (
        !root ||
        !reader.book ||
        !(target instanceof Element) ||
        event.defaultPrevented ||
        event.isComposing
      )
        return;
      const name = nameOf(event);
      const isForPage = target.contains(root) || name.startsWith('Mod+');
      if (!root.contains(target) && !((ownsPage || reader.fullScreen.isOn) && isForPage)) return;
      if (name === 'Escape' && !target.closest('[role="dialog"], [role="menu"]')) return escape(reader);
      if (isTaken(target, name) || (/^(Shift\+)?.$/.test(name) && !characterKeys.get())) return;

      const shortcut = SHORTCUTS.find(({ keys }) => keys.includes(name));
      if (shortcut && shortcut.run(reader.book, reader) !== false) event.preventDefault();
    }
    document.addEventListener('keydown', handleKey);
    return () => document.removeEventListener('keydown', handleKey);
  }, [reader, rootRef, ownsPage]);
}
