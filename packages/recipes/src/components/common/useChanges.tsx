import { Button, dropSecondTap, Icon, token, type Store } from '@site/primitives';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { ICONS } from './icons';
import { IconButton, screenOnly } from './styles';

const Bar = styled.div`
  position: sticky;
  bottom: calc(12px + var(--timers-height, 0px));
  z-index: 5;
  display: flex;
  align-items: center;
  gap: 8px;
  width: fit-content;
  max-width: min(100%, 44em);
  margin: 16px auto 0;
  font: 15px/1.3 ${token('font-body')};
  &[data-is-shown='true'] {
    box-sizing: border-box;
    padding: 6px 6px 6px 16px;
    border-radius: ${token('radius')};
    background: ${token('ink')};
    box-shadow: ${token('shadow')};
    color: ${token('paper')};
  }
  /* The control that has the focus stays clear of it. */
  html:has(&[data-is-shown='true']) {
    scroll-padding-bottom: 120px;
  }
  p {
    margin: 0;
    outline: none;
    overflow-wrap: anywhere;
  }
  button {
    flex: none;
  }
  button:focus-visible {
    outline-color: ${token('paper')};
  }
  ${screenOnly}
`;

export interface Changes<T> {
  /** Changes what is stored now, which another tab may just have changed. With a message, it can be undone. */
  change: (update: (value: T) => T, message?: string) => void;
  say: (message: string) => void;
  /** The last message, with Undo. It goes last on the page, and stays in view. */
  notice: ReactElement;
}

export function useChanges<T>(
  store: Store<T>,
  undo: (before: T, after: T, now: T) => T,
  unsaved: string,
): Changes<T> {
  const [last, setLast] = useState<{ message: string; undo?: (now: T) => T }>();
  const [isUnsaved, setUnsaved] = useState(false);
  const status = useRef<HTMLParagraphElement>(null);

  // If the button that was pressed has gone, focus moves to the news of it, beside Undo.
  useEffect(() => {
    if (last && document.activeElement === document.body) status.current?.focus({ preventScroll: true });
  }, [last]);

  function change(update: (value: T) => T, message?: string): void {
    const before = store.get();
    const after = update(before);
    setUnsaved(!store.set(after));
    if (message) setLast({ message, undo: (now) => undo(before, after, now) });
    else setLast((shown) => (shown?.undo ? shown : undefined));
  }

  const text = [last?.message, isUnsaved && unsaved].filter(Boolean).join(' ');
  const notice = (
    <Bar data-is-shown={!!text} onClick={dropSecondTap}>
      <p ref={status} role="status" tabIndex={-1}>
        {text}
      </p>
      {last?.undo && (
        <Button
          onClick={() => {
            if (last.undo) change(last.undo);
            setLast({ message: 'Undone.' });
          }}
        >
          Undo
        </Button>
      )}
      {text && (
        <IconButton
          aria-label="Dismiss"
          onClick={() => {
            setLast(undefined);
            setUnsaved(false);
            status.current?.focus({ preventScroll: true });
          }}
        >
          <Icon path={ICONS.close} />
        </IconButton>
      )}
    </Bar>
  );
  return { change, say: (message) => setLast({ message }), notice };
}
