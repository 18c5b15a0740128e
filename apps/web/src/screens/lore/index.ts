export const loreScreens = {};
