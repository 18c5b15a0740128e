import { Button, Icon, VisuallyHidden } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { useSavedBook, type SavedBookState } from './useSavedBook';

const CLOUD = 'M7 17a5 5 0 0 1-.5-10A6 6 0 0 1 18 8.5a4.3 4.3 0 0 1-.5 8.5';
const SAVE = `${CLOUD}M12 12v9M9 18l3 3 3-3`;
const SAVED = `${CLOUD}M9 17l2.5 2.5L15.5 14`;

const CompactButton = styled(Button)`
  flex: none;
  padding-inline: 8px;
  font-size: 13px;
  white-space: nowrap;
`;

/** The toolbar has room for a word or two; the rest is the tooltip, and is read out. */
function wording(state: SavedBookState): { shown: string; explanation: string } {
  if (state.status === 'saved') return { shown: 'Saved', explanation: 'Remove the offline copy' };
  if (state.status === 'saving')
    return { shown: `${Math.round(state.fraction * 100)}%`, explanation: 'Saving for offline reading' };
  if (state.status === 'failed')
    return { shown: 'Retry', explanation: 'Saving failed. Check the connection and free space' };
  return {
    shown: `${Math.max(0.1, state.size / 1e6).toFixed(1)} MB`,
    explanation: 'Save for offline reading',
  };
}

export default function SaveOfflineButton({ href }: { href: string }): ReactElement | null {
  const state = useSavedBook(href);
  if (!state) return null;
  const { shown, explanation } = wording(state);
  return (
    <CompactButton
      data-variant="quiet"
      title={explanation}
      aria-live="polite"
      aria-disabled={state.status === 'saving'}
      onClick={state.status === 'saving' ? undefined : state.status === 'saved' ? state.remove : state.save}
    >
      <Icon path={state.status === 'saved' ? SAVED : SAVE} />
      {shown}
      <VisuallyHidden>. {explanation}</VisuallyHidden>
    </CompactButton>
  );
}
