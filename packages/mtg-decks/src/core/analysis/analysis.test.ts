import { describe, expect, test } from 'vitest';
import { sampleDeck } from '../../testing/sampleDeck';
import { countCards, onBoard } from '../decklist/decklist';
import { deckColours } from './deckColours';
import { deckPrice } from './deckPrice';
import { deckTokens } from './deckTokens';
import { drawTargets } from './drawTargets';
import { filterCards, groupCards } from './groupCards';
import { deckStatistics } from './statistics';

const deck = sampleDeck();
const names = (cards) => cards.map(({ card }) => card.name);

describe('groups', () => {
  test.each([
    ['name', 'Deck 60'],
    ['type', 'Creatures 14, Battles 4, Instants 14, Sorceries 4, Lands 24'],
    [
      'manaValue',
      'Mana value 1 12, Mana value 2 4, Mana value 3 6, Mana value 4 10, Mana value 5 4, Lands 24',
    ],
    ['colour', 'Blue 12, Black 2, Red 18, Multicoloured 4, Lands 24'],
    ['category', 'Burn 12, Draw 8, Threats 14, Uncategorised 26'],
  ])('by %s', (grouping, expected) => {
    const groups = groupCards(deck, grouping).map(({ label, cards }) => `${label} ${countCards(cards)}`);
    expect(groups.join(', ')).toBe(`${expected}, Sideboard 6`);
  });

  test('sort by name, whatever the quantity, case or accent', () => {
    const [{ cards }] = groupCards(sampleDeck('1 zap\n9 Lorien Revealed\n10 Lotus\n2 Abrade'), 'name');
    expect(names(cards)).toEqual(['Abrade', 'Lórien Revealed', 'Lotus', 'zap']);
  });

  test('filter by every word, in the name, type or rules', () => {
    expect(names(filterCards(deck, 'LORIEN'))).toEqual(['Lórien Revealed']);
    expect(names(filterCards(deck, 'instant scry'))).toEqual(['Opt']);
  });
});

test('statistics count the main deck, and say what they could not', () => {
  const statistics = deckStatistics([...deck, ...sampleDeck('3 Mystery')]);
  expect(statistics.curve).toEqual([0, 12, 4, 6, 10, 4, 0, 0]);
  expect(statistics.averageManaValue).toBeCloseTo(98 / 36);
  expect(statistics.unknown).toBe(3);
  expect(statistics.balance).toMatchObject([
    { mana: 'U', pips: 20, sources: { total: 12 } },
    { mana: 'B', pips: 4, sources: { total: 0 } },
    { mana: 'R', pips: 24, sources: { total: 16 } },
  ]);
});

test('a deck of lands has no average', () => {
  expect(deckStatistics(sampleDeck('9 Island')).averageManaValue).toBeUndefined();
});

test('Phyrexian mana and the sideboard do not colour a deck', () =>
  expect(deckColours(deck)).toEqual(['U', 'R']));

test('the price says how many cards it leaves out', () => {
  expect(deckPrice(deck)).toMatchObject({ usd: 7, unpriced: 60 });
  expect(deckPrice(sampleDeck('1 Opt'))).toBeUndefined();
});

test('a token is listed once, with its makers', () => {
  const twice = sampleDeck('1 Krenko, Mob Boss\n\n1 Krenko, Mob Boss');
  expect(deckTokens(twice, (token) => token)).toMatchObject([
    { token: { name: 'Goblin' }, makers: ['Krenko, Mob Boss'] },
  ]);
});

test('a card can be drawn as any of its types, and a label explains a count that the chart lacks', () => {
  const targets = drawTargets(onBoard(sampleDeck("4 Urza's Saga\n2 Island"), 'main'));
  expect(targets.map(({ label, copies }) => `${label} ${copies}`)).toEqual([
    'Lands 6',
    'Enchantments, with 4 filed under other types 4',
    'Island 2',
    "Urza's Saga 4",
  ]);
});
