import type { Screens } from '@site/primitives';

export const readerScreens: Screens = {
  ReaderScreen: () => import('./ReaderScreen'),
  RulesScreen: () => import('./RulesScreen'),
};
