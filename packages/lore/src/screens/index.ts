import type { Screens } from '@site/primitives';

export const loreScreens: Screens = {
  LoreScreen: () => import('./LoreScreen'),
  MapScreen: () => import('./MapScreen'),
  TimelineScreen: () => import('./TimelineScreen'),
};
