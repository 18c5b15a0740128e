import { useLoaded } from '@site/primitives';
import { withChunkTimeout } from '@site/primitives/core';
import type { ReactElement } from 'react';
import { Notice } from '../Notice';
import type { ToolProps } from './toolProps';

/** The table is larger than the other tools together, so it has a download of its own. */
export function LazyPlaytest(props: ToolProps): ReactElement {
  const { value, hasFailed, retry } = useLoaded(() => withChunkTimeout(import('../playtest/Playtest')));
  if (value) return <value.Playtest {...props} />;
  return hasFailed ? (
    <Notice onRetry={retry}>The table could not be loaded.</Notice>
  ) : (
    <Notice>Loading…</Notice>
  );
}
