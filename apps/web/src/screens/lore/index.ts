export const loreScreens = {
  LoreScreen: () => import('./LoreScreen'),
  MapScreen: () => import('./MapScreen'),
  TimelineScreen: () => import('./TimelineScreen'),
};
