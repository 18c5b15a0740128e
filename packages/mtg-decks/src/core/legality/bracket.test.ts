import { expect, test } from 'vitest';
import { toDeckCards } from '../analysis/deckCard';
import { parseDecklist } from '../decklist/parseDecklist';
import { fromScryfall } from '../scryfall/fromScryfall';
import { gameChangersIn } from './bracket';

const marks = { Big: true, Small: false };
const deckOf = (list) =>
  toDeckCards(parseDecklist(list).entries, ({ name }) =>
    fromScryfall({ name, type_line: 'Artifact', game_changer: marks[name.split(' ')[0]] }),
  );

test.each([
  ['1 Small A\nSideboard\n1 Big A\nMaybeboard\n1 Big B', 0, 0, 1],
  ['Commander\n1 Big A\nDeck\n1 Big B\n1 Big C\n1 Unmarked', 3, 1, 3],
  ['Companion\n1 Big A\nDeck\n1 Big B\n1 Big C\n1 Big D', 4, 0, 4],
])('%j has %i Game Changers and %i unknown, for bracket %i', (list, ...expected) => {
  const { found, unknown, lowestBracket } = gameChangersIn(deckOf(list));
  expect([found.length, unknown.length, lowestBracket]).toEqual(expected);
});
