import { Button } from '@site/primitives';
import type { ReactElement } from 'react';
import { Hint, Toolbar } from './styles';

interface NotLoadedProps {
  what: string;
  /** A browser remembers that a script failed until the page is loaded again. @default reloads the page */
  onRetry?: () => void;
}

export function NotLoaded({ what, onRetry = () => location.reload() }: NotLoadedProps): ReactElement {
  return (
    <Toolbar role="alert">
      <Hint>{what} could not be loaded. Check your connection.</Hint>
      <Button onClick={() => onRetry()}>Retry</Button>
    </Toolbar>
  );
}
