/** The viewer follows its own width and not the window's, because it may sit in a narrow column. */
export const ROOMY = '@container deck (min-width: 700px)';
export const NARROW = '@container deck (max-width: 699.98px)';

/** The width of the shown picture in a narrow viewer, and the height of the panel that holds it. */
export const DOCKED_PICTURE = 'min(36cqw, 124px, 19vh)';
export const DOCKED_HEIGHT = `calc(${DOCKED_PICTURE} * 1.394 + 17px)`;
