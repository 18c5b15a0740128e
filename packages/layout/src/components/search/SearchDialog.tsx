import { withChunkTimeout } from '@site/primitives/core';
import { useEffect, useState, type ComponentType, type ReactElement } from 'react';
import type { SearchDialogProps, SearchPanelProps } from './searchProps';

/** The site's search. It is open while it is mounted; its code and index are fetched on first use. */
export function SearchDialog(props: SearchDialogProps): ReactElement | null {
  const { onClose } = props;
  const [query, setQuery] = useState('');
  const [Panel, setPanel] = useState<ComponentType<SearchPanelProps>>();

  useEffect(() => {
    // Nothing outside a full-screen element can be seen or focused.
    const windowed = document.fullscreenElement && document.exitFullscreen().catch(() => undefined);
    Promise.all([withChunkTimeout(import('./SearchPanel')), windowed]).then(
      ([{ SearchPanel }]) => setPanel(() => SearchPanel),
      // Thrown from an updater, it reaches the nearest error boundary.
      (error: unknown) =>
        setPanel(() => {
          throw error;
        }),
    );
  }, []);

  // People start typing straight after the shortcut, before there is a field to type in.
  useEffect(() => {
    if (Panel) return;
    function keepTyping(event: KeyboardEvent): void {
      const { key, ctrlKey, metaKey } = event;
      if (key === 'Escape') onClose();
      else if (key === 'Backspace') setQuery((typed) => typed.slice(0, -1));
      else if (key.length === 1 && !ctrlKey && !metaKey) setQuery((typed) => typed + key);
      // Enter would otherwise follow whichever link still has the focus.
      else if (key !== 'Enter') return;
      event.preventDefault();
      event.stopPropagation();
    }
    window.addEventListener('keydown', keepTyping, true);
    return () => window.removeEventListener('keydown', keepTyping, true);
  }, [Panel, onClose]);

  return Panel ? <Panel {...props} query={query} onQueryChange={setQuery} /> : null;
}
