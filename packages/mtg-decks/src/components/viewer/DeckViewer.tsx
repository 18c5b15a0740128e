import { token } from '@site/primitives';
import { useMemo, type CSSProperties, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { parseDecklist } from '../../core/decklist/parseDecklist';
import { Notice } from '../Notice';
import { DeckView, type DeckViewOptions } from './DeckView';
import { Sheet } from './Sheet';
import { useFetchedDeck } from './useFetchedDeck';

export interface DeckViewerProps extends DeckViewOptions {
  /** A list in any dialect, as text or as a file's bytes. */
  decklist?: string | Uint8Array;
  /** The address of a list, fetched once. `decklist` wins if both are given. */
  src?: string;
  className?: string;
  style?: CSSProperties;
}

// The outline of what is coming: lines of names beside a card.
const Loading = styled.div`
  display: grid;
  grid-template-columns: 3fr 1fr;
  gap: 12px 10%;
  padding-top: 10px;
  color: ${token('muted')};
  &::before,
  &::after {
    content: '';
    grid-row: 2;
    background: repeating-linear-gradient(${token('tint')} 0 14px, #0000 0 28px);
  }
  &::after {
    aspect-ratio: 488 / 680;
    border-radius: 8px;
    background: ${token('tint')};
  }
`;

/** Shows a Magic deck: its cards and their pictures, statistics, a playtest and exports. */
export function DeckViewer({ decklist, src, className, style, ...options }: DeckViewerProps): ReactElement {
  const address = decklist === undefined ? src : undefined;
  const { value: fetched, error, retry } = useFetchedDeck(address, options);
  const given = useMemo(() => (address ? undefined : parseDecklist(decklist ?? '')), [address, decklist]);
  const deck = fetched ?? given;

  return (
    <Sheet className={className} style={style}>
      {deck && <DeckView deck={deck} {...options} />}
      {!deck && !error && <Loading role="status">Loading the decklist…</Loading>}
      {!deck && error && (
        <Notice onRetry={retry}>
          The decklist could not be loaded. {typeof error.cause === 'number' && error.message}
        </Notice>
      )}
    </Sheet>
  );
}
