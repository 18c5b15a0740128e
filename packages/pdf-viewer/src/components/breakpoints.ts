/** Below this width of the reader, the side panel covers the pages instead of standing beside them. */
export const COMPACT_WIDTH = 640;

/** Container queries, since a reader's width is not its window's. */
export const COMPACT = `@container pdf-viewer (width < ${COMPACT_WIDTH}px)`;
export const TWO_BARS = '@container pdf-viewer ((width < 600px) or ((width < 760px) and (height >= 340px)))';
/** Too short for two bars, as a phone on its side is. One holds the main controls, and the menu the rest. */
export const SLIM_BAR = '@container pdf-viewer (600px <= width < 760px) and (height < 340px)';
export const TINY = '@container pdf-viewer (width < 480px)';
