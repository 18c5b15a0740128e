import type { SiteApp } from '@site/engine/browser';
import { loreScreens } from '@site/lore/screens';
import { deckScreens } from '@site/mtg-decks/screens';
import { readerScreens } from '@site/pdf-viewer/screens';
import { RunningTimers } from '@site/recipes';
import { recipeScreens } from '@site/recipes/screens';

const app: SiteApp = {
  screens: { ...recipeScreens, ...deckScreens, ...loreScreens, ...readerScreens },
  Overlay: RunningTimers,
  searchHint: 'Find a recipe or an ingredient, a deck or a card, a god, a place, or a word in the books.',
};

export default app;
