import { useLoaded } from '@site/primitives';
import { withChunkTimeout } from '@site/primitives/core';
import type { ReactElement } from 'react';
import { Notice } from '../Notice';
import type { Tool } from '../tools';
import type { ToolProps } from '../tools/toolProps';

/** Any tab but the first. Their code is downloaded when one of them is opened. */
export function ToolPanel({ tool, ...props }: ToolProps & { tool: Tool }): ReactElement {
  const { value, hasFailed, retry } = useLoaded(() => withChunkTimeout(import('../tools')));
  const Panel = value?.TOOLS[tool];
  if (Panel) return <Panel {...props} />;
  return hasFailed ? (
    <Notice onRetry={retry}>This view could not be loaded.</Notice>
  ) : (
    <Notice>Loading…</Notice>
  );
}
