export const preconScreens = {};
