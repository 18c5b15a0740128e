export const readerScreens = {
  ReaderScreen: () => import('./ReaderScreen'),
  RulesScreen: () => import('./RulesScreen'),
};
