import { Button, dropSecondTap, token, useLoaded } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { LinkError, unpackLinkData } from '../../core/linkData';
import { Card, screenOnly, Toolbar } from '../common/styles';

const Offer = styled(Card)`
  margin-bottom: 20px;
  border: 2px solid ${token('accent')};
  overflow-wrap: anywhere;
  p,
  ul {
    margin: 0 0 14px;
  }
  ul {
    padding-left: 1.2em;
  }
  ${screenOnly}
`;

const MOST_SHOWN = 14;
const LONGEST_SHOWN = 120;

interface ReceivedProps<T> {
  noun: 'list' | 'plan';
  /** The address's fragment, which may be no shared link at all. */
  hash: string;
  read: (data: unknown) => T | undefined;
  /** A line for each thing that it would add. */
  describe: (shared: T) => string[];
  onAccept: (shared: T) => void;
  onDone: () => void;
}

/** Offers what a link holds. Nothing is stored unless the visitor agrees. */
export function Received<T>(props: ReceivedProps<T>): ReactElement | undefined {
  const { noun, hash, read, describe, onAccept, onDone } = props;
  const packed = hash.startsWith(`${noun}=`) ? hash.slice(noun.length + 1) : undefined;
  const { value, error } = useLoaded(
    packed === undefined ? undefined : () => unpackLinkData(packed, read),
    packed,
  );
  if (packed === undefined || (!value && !error)) return undefined;

  const news = value ? describe(value) : [];
  return (
    <Offer aria-label={`Shared ${noun}`}>
      <h2>{error ? `The shared ${noun} cannot be opened` : `Someone has shared a ${noun} with you`}</h2>
      <p role="alert">
        {error instanceof LinkError && `${error.message} Your own ${noun} is as it was.`}
        {value && (news.length > 0 ? `It would add this to your ${noun}:` : 'You already have all of it.')}
      </p>
      {news.length > 0 && (
        <ul>
          {news.slice(0, MOST_SHOWN).map((line, at) => (
            <li key={at}>{line.length > LONGEST_SHOWN ? `${line.slice(0, LONGEST_SHOWN)}…` : line}</li>
          ))}
          {news.length > MOST_SHOWN && <li>and {news.length - MOST_SHOWN} more</li>}
        </ul>
      )}
      <Toolbar onClick={dropSecondTap}>
        {value && news.length > 0 && (
          <Button
            data-variant="solid"
            onClick={() => {
              onAccept(value);
              onDone();
            }}
          >
            Add to my {noun}
          </Button>
        )}
        <Button onClick={onDone}>{news.length > 0 ? 'No, thank you' : 'Close'}</Button>
      </Toolbar>
    </Offer>
  );
}
