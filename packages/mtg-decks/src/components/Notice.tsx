import { Button, token } from '@site/primitives';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';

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
  /** Takes the place of "Retry" while one is under way. */
  retrying?: string;
  className?: string;
  /** Turn it off behind a dialog, which leaves live regions exposed. @default true */
  isLive?: boolean;
}

/** A line of status. Keep it mounted, so that screen readers hear it change. */
export function Notice({ children, onRetry, retrying, isLive = true, className }: NoticeProps): ReactElement {
  return (
    <Quiet className={className}>
      <span role={isLive ? 'status' : undefined}>{children}</span>
      {onRetry && (
        <Button data-variant="quiet" aria-disabled={Boolean(retrying)} onClick={onRetry}>
          {retrying ?? 'Retry'}
        </Button>
      )}
    </Quiet>
  );
}
