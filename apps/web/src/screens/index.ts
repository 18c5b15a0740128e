import { deckScreens } from './decks';
import { loreScreens } from './lore';
import { preconScreens } from './precons';
import { readerScreens } from './reader';
import { recipeScreens } from './recipes';

/** Every kind of page, as a lazy chunk. A key is its file's name, by which the build finds the chunk. */
export const screens = {
  HomeScreen: () => import('./site/HomeScreen'),
  NotFoundScreen: () => import('./site/NotFoundScreen'),
  ...recipeScreens,
  ...deckScreens,
  ...preconScreens,
  ...loreScreens,
  ...readerScreens,
};
