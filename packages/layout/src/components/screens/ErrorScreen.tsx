import { Button, PageTitle } from '@site/primitives';
import type { ReactElement } from 'react';
import { MessageCard } from './MessageCard';

export interface ErrorScreenProps {
  error: unknown;
  /** @default reloads the page */
  onReload?: () => void;
}

export function ErrorScreen({ error, onReload = () => location.reload() }: ErrorScreenProps): ReactElement {
  return (
    <MessageCard role="alert">
      <PageTitle>Unexpected Application Error!</PageTitle>
      <p>{error instanceof Error ? error.message : String(error)}</p>
      <Button data-variant="solid" onClick={onReload}>
        Reload
      </Button>
    </MessageCard>
  );
}
