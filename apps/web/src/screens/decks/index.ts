export const deckScreens = {};
