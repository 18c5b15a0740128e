import { token } from '@site/primitives';
import type { ReactElement } from 'react';

/** Only the owner sees it, so it has no styles in the visitor's download. */
export function PrivateNotice(): ReactElement {
  const border = `2px dashed ${token('danger')}`;
  return (
    <p
      role="note"
      style={{
        margin: '0 0 20px',
        padding: '10px 16px',
        border,
        borderRadius: token('radius'),
        background: token('paper'),
      }}
    >
      <strong style={{ color: token('danger') }}>Private.</strong> This page is not in the published site.
    </p>
  );
}
