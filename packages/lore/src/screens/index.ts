import type { Screens } from '@site/primitives';

export const loreScreens: Screens = {
  LoreScreen: () => import('./LoreScreen'),
  LoreIndexScreen: () => import('./LoreIndexScreen'),
  MapScreen: () => import('./MapScreen'),
  PlainPageScreen: () => import('./PlainPageScreen'),
  TimelineScreen: () => import('./TimelineScreen'),
};
