import { token, useLoaded } from '@site/primitives';
import { useMemo, type CSSProperties, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { parseDecklist } from '../../core/decklist/parseDecklist';
import { fetchDecklist } from '../../lookup/fetchDecklist';
import { rootLook } from '../controls';
import { Notice } from '../Notice';
import { DeckView, type DeckViewOptions } from './DeckView';
import { useHeadStart } from './useHeadStart';

export interface DeckViewerProps extends DeckViewOptions {
  /** A list in any dialect, as text or as a file's bytes. */
  decklist?: string | Uint8Array;
  /** The address of a list, fetched once. `decklist` wins if both are given. */
  src?: string;
  className?: string;
  style?: CSSProperties;
}

const Sheet = styled.div`
  ${rootLook}
  width: 100%;
  padding: 8px clamp(10px, 2vw, 20px) 16px;
  border-radius: ${token('radius')};
  background: ${token('paper')};
  text-align: left;
`;

/** Shows a Magic deck: its cards and their pictures, statistics, a sample hand and exports. */
export function DeckViewer({ decklist, src, className, style, ...options }: DeckViewerProps): ReactElement {
  const address = decklist === undefined ? src : undefined;
  const given = useMemo(() => (address ? undefined : parseDecklist(decklist ?? '')), [address, decklist]);
  const {
    value: fetched,
    error,
    retry,
  } = useLoaded(address ? () => fetchDecklist(address) : undefined, address);
  const deck = useHeadStart(fetched, options) ?? given;

  return (
    <Sheet className={className} style={style}>
      {deck ? (
        <DeckView deck={deck} {...options} />
      ) : (
        <Notice onRetry={error && retry}>
          {error
            ? `The decklist could not be loaded. ${typeof error.cause === 'number' ? error.message : ''}`
            : 'Loading the decklist…'}
        </Notice>
      )}
    </Sheet>
  );
}
