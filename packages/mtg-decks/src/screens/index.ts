import type { Screens } from '@site/primitives';

export const deckScreens: Screens = {
  PreconScreen: () => import('./PreconScreen'),
  ShelfScreen: () => import('./ShelfScreen'),
};
