export const preconScreens = {
  PreconScreen: () => import('./PreconScreen'),
};
