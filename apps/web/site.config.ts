import { defineSite } from '@site/engine';
import { pages, worlds } from '@site/lore/node';
import { decks, precons } from '@site/mtg-decks/node';
import { reader } from '@site/pdf-viewer/node';
import { recipes } from '@site/recipes/node';

const books = {
  Santryl: { path: '/Dnd/DndRules', spreads: true, zoom: 'page-fit' },
  BeyondTheVeil: { path: '/Btv/Read', rulesPath: '/Btv/Rules' },
  BeyondTheVeilCharacterSheet: { path: '/Btv/Sheet' },
} as const;

// The site's route map. Home and the sidebar are in content/site.yaml.
export default defineSite({
  sections: [
    recipes({ path: '/Recipes', shoppingList: '/ShoppingList', mealPlan: '/MealPlan' }),
    decks({ path: '/Magic' }),
    precons({ path: '/CustomPrecon' }),
    worlds({ path: '/Santryl', books: Object.keys(books) }),
    reader({ path: '/Books', books }),
    pages(),
  ],
});
