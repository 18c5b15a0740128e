// Downloaded when a card first has to be looked up. A page that has all its cards never needs it.
import { createScryfall } from '../core/scryfall/createScryfall';

export { withCache } from './withCache';

/** With one queue for the page. */
export const scryfall = createScryfall();
