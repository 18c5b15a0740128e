import type { Screens } from '@site/primitives';

export const deckScreens: Screens = {
  CardEmbed: () => import('./CardEmbed'),
  CubeScreen: () => import('./CubeScreen'),
  DeckEmbed: () => import('./DeckEmbed'),
  PreconScreen: () => import('./PreconScreen'),
  PrimerScreen: () => import('./PrimerScreen'),
  ShelfScreen: () => import('./ShelfScreen'),
};
