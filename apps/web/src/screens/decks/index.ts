export const deckScreens = {
  ShelfScreen: () => import('./ShelfScreen'),
};
