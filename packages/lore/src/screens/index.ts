import type { Screens } from '@site/primitives';

export const loreScreens: Screens = {
  LoreScreen: () => import('./LoreScreen'),
  LoreIndexScreen: () => import('./LoreIndexScreen'),
  MapScreen: () => import('./MapScreen'),
  TimelineScreen: () => import('./TimelineScreen'),
};
