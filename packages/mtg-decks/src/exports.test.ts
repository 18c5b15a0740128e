import { expect, test } from 'vitest';

test.each([
  [
    '.',
    () => import('./index'),
    ['CardLink', 'DeckDialog', 'DeckGrid', 'DeckViewer', 'OtherDecks', 'PreconGallery'],
  ],
  [
    './core',
    () => import('./core'),
    [
      'cardsOf',
      'checkDeck',
      'createScryfall',
      'exportDecklist',
      'fromScryfall',
      'judgeDeck',
      'parseDecklist',
      'preconSearchRecords',
    ],
  ],
  [
    './node',
    () => import('./node'),
    [
      'addToShelfFile',
      'arrangeShelves',
      'decks',
      'drawCard',
      'parseCardFacts',
      'parsePrecon',
      'precons',
      'shelfPages',
      'syncCards',
    ],
  ],
])('%s exports what it promises', async (_entry, load, names) => {
  expect(Object.keys(await load()).sort()).toEqual(names);
});
