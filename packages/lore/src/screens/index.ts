import type { Screens } from '@site/primitives';

export const loreScreens: Screens = {
  BookScreen: () => import('./BookScreen'),
  EntryFinderScreen: () => import('./EntryFinderScreen'),
  LoreScreen: () => import('./LoreScreen'),
  LoreIndexScreen: () => import('./LoreIndexScreen'),
  MapScreen: () => import('./MapScreen'),
  PlainPageScreen: () => import('./PlainPageScreen'),
  TimelineScreen: () => import('./TimelineScreen'),
};
