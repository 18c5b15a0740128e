import { Button, token } from '@site/primitives';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import type { CardLookUp } from '../lookup/useCards';

const Quiet = styled.p`
  margin: 0;
  color: ${token('muted')};
  font-size: 0.93em;
  button {
    min-height: 24px;
    margin-left: 2px;
    padding: 0 0.4em;
    text-decoration: underline;
  }
`;

interface NoticeProps {
  children?: ReactNode;
  onRetry?: () => void;
  isRetrying?: boolean;
  /** Turn it off behind a dialog, which leaves live regions exposed. @default true */
  isLive?: boolean;
}

/** A line of status. Keep it mounted, so that screen readers hear it change. */
export function Notice({ children, onRetry, isRetrying, isLive = true }: NoticeProps): ReactElement {
  return (
    <Quiet>
      <span role={isLive ? 'status' : undefined}>{children}</span>
      {onRetry && (
        <Button data-variant="quiet" aria-disabled={isRetrying} onClick={onRetry}>
          {isRetrying ? 'Retrying shortly…' : 'Retry'}
        </Button>
      )}
    </Quiet>
  );
}

export function LookUpNotice({ lookUp, isLive }: { lookUp: CardLookUp; isLive?: boolean }): ReactElement {
  const { status, retry } = lookUp;
  if (status !== 'failed' && status !== 'retrying') return <Notice isLive={isLive} />;
  return (
    <Notice onRetry={retry} isRetrying={status === 'retrying'} isLive={isLive}>
      Card data could not be loaded.
    </Notice>
  );
}
