/** The viewer follows its own width and not the window's, because it may sit in a narrow column. */
export const ROOMY = '@container deck (min-width: 700px)';
export const NARROW = '@container deck (max-width: 699.98px)';
