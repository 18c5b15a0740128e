import type { ReactElement } from 'react';

/** A decorative line icon. `path` is SVG path data on a 24 × 24 grid. */
export function Icon({ path, className }: { path: string; className?: string }): ReactElement {
  return (
    <svg
      className={className}
      viewBox="0 0 24 24"
      width="1.25em"
      height="1.25em"
      fill="none"
      stroke="currentColor"
      strokeWidth={2}
      strokeLinecap="round"
      strokeLinejoin="round"
      style={{ flex: 'none' }}
      aria-hidden
    >
      <path d={path} />
    </svg>
  );
}
