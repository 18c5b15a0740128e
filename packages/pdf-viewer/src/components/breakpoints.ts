/** Below this width of the reader, the side panel covers the pages instead of standing beside them. */
export const COMPACT_WIDTH = 640;

/** Container queries, since a reader's width is not its window's. */
export const COMPACT = `@container pdf-viewer (width < ${COMPACT_WIDTH}px)`;
export const TWO_BARS = '@container pdf-viewer (width < 760px)';
export const TINY = '@container pdf-viewer (width < 480px)';
