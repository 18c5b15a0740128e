export const readerScreens = {};
