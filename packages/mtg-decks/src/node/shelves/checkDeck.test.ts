import { describe, expect, it } from 'vitest';
import type { Card } from '../../core/cards/card';
import { indexCards } from '../../core/cards/indexCards';
import { parseDecklist } from '../../core/decklist/parseDecklist';
import { formatNamed } from '../../core/formats';
import { checkDeck } from './checkDeck';

const card = (name: string, manaCost: string, more?: Partial<Card>) => ({
  name,
  manaCost,
  typeLine: 'Creature',
  ...more,
});

const findCard = indexCards([
  card('Mountain', '', { typeLine: 'Basic Land — Mountain', colourIdentity: ['R'] }),
  card('Snow-Covered Mountain', '', { typeLine: 'Basic Snow Land — Mountain', colourIdentity: ['R'] }),
  card('Temple Garden', '', { typeLine: 'Land — Forest Plains', colourIdentity: ['G', 'W'] }),
  card('Krenko, Mob Boss', '{2}{R}{R}'),
  card('Thrasios, Triton Hero', '{G}{U}'),
  card('Rograkh, Son of Rohgahh', '{0}', { colourIdentity: ['R'] }),
  card('The Prismatic Piper', '{5}', {
    oracleText: 'If this is your commander, choose a color before the game begins.',
  }),
  card('Shock', '{R}'),
  card('Ponder', '{U}', { legalities: { vintage: 'restricted', pauper: 'legal', premodern: 'not_legal' } }),
  card('Opt', '{U}'),
  card('Fire // Ice', '{1}{R} // {1}{U}'),
  card('Mana Crypt', '{0}', { legalities: { commander: 'banned', modern: 'not_legal' } }),
  card('Skullclamp', '{1}', { legalities: { commander: 'legal', modern: 'banned' } }),
  card("Dragon's Approach", '{2}{R}', {
    oracleText: "A deck can have any number of cards named Dragon's Approach.",
  }),
  card('Seven Dwarves', '{1}{R}', { oracleText: 'A deck can have up to seven cards named Seven Dwarves.' }),
]);

function warnings(format: string, ...lines: string[]) {
  const problems = checkDeck(parseDecklist(lines.join('\n')).entries, formatNamed(format), findCard);
  expect(problems.filter(({ severity }) => severity !== 'warning')).toEqual([]);
  return problems.map(({ line, message }) => `${line}: ${message}`);
}

describe('Commander', () => {
  const krenko = (...lines: string[]) =>
    warnings('Commander', 'Commander', '1 Krenko, Mob Boss', 'Deck', ...lines);

  it.each([
    ['basic lands', ['50 Mountain', '48 Snow-Covered Mountain', '1 Skullclamp']],
    ['cards with a limit of their own', ['62 Mountain', "30 Dragon's Approach", '7 Seven Dwarves']],
    ['ideas outside the deck', ['99 Mountain', 'Sideboard', '2 Opt', 'Maybeboard', '1 Mana Crypt']],
    ['an unknown card, which still counts', ['98 Mountain', '1 Shok']],
  ])('accepts %s', (_, lines) => {
    expect(krenko(...lines)).toEqual([]);
  });

  it.each([
    [['98 Mountain'], '1: A Commander deck has 100 cards, but this has 99.'],
    [['100 Mountain'], '1: A Commander deck has 100 cards, but this has 101.'],
    [['97 Mountain', '2 Shock'], '5: There are 2 copies of Shock, and the limit is 1.'],
    [['98 Mountain', '1 Krenko, Mob Boss'], '2: There are 2 copies of Krenko, Mob Boss, and the limit is 1.'],
    [['91 Mountain', '8 Seven Dwarves'], '5: There are 8 copies of Seven Dwarves, and the limit is 7.'],
    [['98 Mountain', '1 Mana Crypt'], '5: Mana Crypt is banned in Commander.'],
    [
      ['98 Mountain', '1 Temple Garden'],
      '5: Temple Garden needs white and green, which is outside the colours of Krenko, Mob Boss.',
    ],
    [
      ['99 Mountain', 'Companion', '1 Opt'],
      '6: Opt needs blue, which is outside the colours of Krenko, Mob Boss.',
    ],
  ])('warns of %j', (lines, expected) => {
    expect(krenko(...lines)).toEqual([expected]);
  });

  it.each([
    ['partners', ['1 Thrasios, Triton Hero', '1 Rograkh, Son of Rohgahh']],
    ['a commander that picks its colour', ['1 Thrasios, Triton Hero', '1 The Prismatic Piper']],
    ['a misspelt commander', ['1 Thrasios, Triton Hero', '1 Rograk']],
  ])('allows for the colours of %s', (_, commanders) => {
    expect(warnings('Commander', 'Commander', ...commanders, 'Deck', '97 Mountain', '1 Opt')).toEqual([]);
  });

  it('asks for a commander, and blames no card, when none is marked', () => {
    expect(warnings('Commander', '99 Mountain', '1 Opt')).toEqual([
      expect.stringContaining('No commander is marked'),
    ]);
  });
});

describe('Modern', () => {
  it('accepts a large deck of any colours, with a full sideboard', () => {
    expect(warnings('Modern', '72 Mountain', '4 Shock', '4 Opt', 'Sideboard', '15 Mountain')).toEqual([]);
  });

  it.each([
    [['59 Mountain', 'Sideboard', '1 Opt'], '1: A Modern deck has at least 60 cards, but this has 59.'],
    [['60 Mountain', 'Sideboard', '16 Mountain'], '3: A sideboard has at most 15 cards, but this has 16.'],
    [
      ['57 Mountain', '3 Fire // Ice', 'Sideboard', '2 Ice'],
      '2: There are 5 copies of Fire // Ice, and the limit is 4.',
    ],
    [['60 Mountain', 'Sideboard', '1 Skullclamp'], '3: Skullclamp is banned in Modern.'],
    [['59 Mountain', '1 Mana Crypt'], '2: Mana Crypt is not legal in Modern.'],
  ])('warns of %j', (lines, expected) => {
    expect(warnings('Modern', ...lines)).toEqual([expected]);
  });
});

it.each([
  ['Vintage', ['59 Mountain', '1 Ponder'], []],
  [
    'Vintage',
    ['59 Mountain', '1 Ponder', 'Sideboard', '1 Ponder'],
    ['2: There are 2 copies of Ponder, which is restricted to 1 in Vintage.'],
  ],
  ['Pauper', ['56 Mountain', '4 Ponder'], []],
  ['Premodern', ['56 Mountain', '4 Ponder'], ['2: Ponder is not legal in Premodern.']],
  [
    'Oathbreaker',
    ['Oathbreaker', '1 Krenko, Mob Boss', 'Signature Spell', '1 Shock', 'Deck', '58 Mountain'],
    [],
  ],
  [
    'Oathbreaker',
    ['Oathbreaker', '1 Krenko, Mob Boss', 'Deck', '99 Mountain'],
    ['1: An Oathbreaker deck has 60 cards, but this has 100.'],
  ],
  ['Brawl', ['Commander', '1 Krenko, Mob Boss', 'Deck', '99 Mountain'], []],
  ['Cube', ['9 Shock', '1 Mana Crypt'], []],
])('%s judges %j', (format, lines, expected) => {
  expect(warnings(format, ...lines)).toEqual(expected);
});
