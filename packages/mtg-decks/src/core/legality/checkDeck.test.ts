import { describe, expect, it } from 'vitest';
import { toScryfallCard } from '../../testing/scryfallCard';
import type { Card } from '../cards/card';
import { parseDecklist } from '../decklist/parseDecklist';
import { fromScryfall } from '../scryfall/fromScryfall';
import { checkDeck, judgeDeck } from './checkDeck';

const card = (name: string, manaCost: string, more?: Partial<Card>) => ({
  name,
  manaCost,
  typeLine: 'Creature',
  ...more,
});

const legend = (name: string, manaCost: string, oracleText?: string, more?: Partial<Card>) =>
  card(name, manaCost, { typeLine: 'Legendary Creature — Human', oracleText, ...more });

const cards = [
  card('Mountain', '', { typeLine: 'Basic Land — Mountain', colourIdentity: ['R'] }),
  card('Snow-Covered Mountain', '', { typeLine: 'Basic Snow Land — Mountain', colourIdentity: ['R'] }),
  card('Temple Garden', '', { typeLine: 'Land — Forest Plains', colourIdentity: ['G', 'W'] }),
  legend('Krenko, Mob Boss', '{2}{R}{R}', ''),
  legend('Thrasios, Triton Hero', '{G}{U}', 'Partner'),
  legend('Rograkh, Son of Rohgahh', '{0}', 'Partner', { colourIdentity: ['R'] }),
  legend(
    'The Prismatic Piper',
    '{5}',
    'If this is your commander, choose a color before the game begins.\nPartner',
  ),
  legend('Bare Legend', '{R}'),
  legend('Tyrant', '{R}', '', { legalities: { duel: 'restricted', paupercommander: 'not_legal' } }),
  legend('Maverick', '{R}', 'Rulebreaker — A deck with this commander can have any land cards.'),
  legend('Golem', '{5}', ''),
  legend('Walker', '{R}', '+1: Scry 1.', { typeLine: 'Legendary Planeswalker — Walker' }),
  legend('Bare Walker', '{R}', undefined, { typeLine: 'Legendary Planeswalker — Walker' }),
  legend('Willing Walker', '{R}', 'This can be your commander.', { typeLine: 'Legendary Planeswalker' }),
  legend('Wagon', '{R}', 'Crew 2', { typeLine: 'Legendary Artifact — Vehicle' }),
  card('Taxman', '{R}', { oracleText: 'Extort (You may pay {W/B}.)' }),
  card('Relentless Rats', '{1}{B}{B}'),
  card('Shock', '{R}', { typeLine: 'Instant' }),
  card('Ponder', '{U}', { legalities: { vintage: 'restricted', pauper: 'legal', premodern: 'not_legal' } }),
  card('Opt', '{U}'),
  card('Fire // Ice', '{1}{R} // {1}{U}'),
  card('Mana Crypt', '{0}', { legalities: { commander: 'banned', modern: 'not_legal' } }),
  card('Skullclamp', '{1}', { legalities: { commander: 'legal', modern: 'banned' } }),
  card("Dragon's Approach", '{2}{R}', {
    oracleText: "A deck can have any number of cards named Dragon's Approach.",
  }),
  card('Seven Dwarves', '{1}{R}', { oracleText: 'A deck can have up to seven cards named Seven Dwarves.' }),
];

function warnings(format: string, ...lines: string[]) {
  const problems = checkDeck(parseDecklist(lines.join('\n')), { format, cards });
  return problems.map(({ line, message }) => `${line}: ${message}`);
}

describe('Commander', () => {
  const krenko = (...lines: string[]) =>
    warnings('Commander', 'Commander', '1 Krenko, Mob Boss', 'Deck', ...lines);

  it.each([
    ['basic lands', ['50 Mountain', '48 Snow-Covered Mountain', '1 Skullclamp']],
    ['cards with a limit of their own', ['62 Mountain', "30 Dragon's Approach", '7 Seven Dwarves']],
    ['ideas outside the deck', ['99 Mountain', 'Sideboard', '2 Opt', 'Maybeboard', '1 Mana Crypt']],
    ['a colour that is only in reminder text', ['98 Mountain', '1 Taxman']],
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

  it.each([
    ['Willing Walker', []],
    ['Wagon', []],
    ['Walker', ['2: Walker cannot be a commander, as it is no legendary creature.']],
    ['Taxman', ['2: Taxman cannot be a commander, as it is no legendary creature.']],
  ])('judges whether %s may lead', (name, expected) => {
    expect(warnings('commander', 'Commander', `1 ${name}`, 'Deck', '99 Mountain')).toEqual(expected);
  });

  it('lets a commander pick one colour, and no more', () => {
    const lines = ['Commander', '1 The Prismatic Piper', 'Deck', '97 Mountain', '1 Shock', '1 Opt'];
    expect(warnings('commander', ...lines)).toEqual([expect.stringContaining('Opt needs blue')]);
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
  ['Oathbreaker', ['Oathbreaker', '1 Walker', 'Signature Spell', '1 Shock', 'Deck', '58 Mountain'], []],
  [
    'Oathbreaker',
    ['Oathbreaker', '1 Walker', 'Deck', '99 Mountain'],
    [
      '1: An Oathbreaker deck has 60 cards, but this has 100.',
      '2: Each oathbreaker has one signature spell, which is an instant or a sorcery.',
    ],
  ],
  ['brawl', ['Commander', '1 Walker', 'Deck', '99 Mountain'], []],
  ['brawl', ['Commander', '1 Golem', 'Deck', '99 Mountain'], []],
  [
    'commander',
    ['Commander', '1 Golem', 'Deck', '99 Mountain'],
    [expect.stringContaining('Mountain needs red')],
  ],
  [
    'duel',
    ['Commander', '1 Tyrant', 'Deck', '99 Mountain'],
    ['2: Tyrant is banned as a commander in Duel Commander.'],
  ],
  ['duel', ['Commander', '1 Wagon', 'Deck', '98 Mountain', '1 Tyrant'], []],
  ['paupercommander', ['Commander', '1 Tyrant', 'Deck', '99 Mountain'], []],
  [
    'paupercommander',
    ['Commander', '1 Taxman', 'Deck', '98 Mountain', '1 Tyrant'],
    ['5: Tyrant is not legal in Pauper Commander.'],
  ],
  ['gladiator', ['98 Mountain', '2 Shock'], ['2: There are 2 copies of Shock, and the limit is 1.']],
  ['comander', ['60 Mountain'], [expect.stringContaining('No rules are known for "comander"')]],
])('%s judges %j', (format, lines, expected) => {
  expect(warnings(format, ...lines)).toEqual(expected);
});

describe('a verdict', () => {
  const judge = (list, format = 'commander', known = cards) =>
    judgeDeck(parseDecklist(list), { format, cards: known });
  const led = (commander, rest = '99 Mountain') => `Commander\n1 ${commander}\nDeck\n${rest}`;

  it('is legal only once every card is known, in any of the formats that Scryfall gave', () => {
    const legalities = { legacy: 'legal' };
    const fetched = cards.map((one) => fromScryfall(toScryfallCard({ ...one, legalities })));
    expect(judge(led('Krenko, Mob Boss'), 'commander', fetched).status).toBe('legal');
    expect(judge('60 Mountain', 'legacy', fetched).status).toBe('legal');
    expect(judge('59 Mountain\n1 Shok', 'legacy', fetched)).toEqual({
      status: 'unchecked',
      problems: [],
      unchecked: ['Whether Legacy allows Shok.'],
      passed: ['Deck size', 'Copies'],
    });
  });

  it.each([
    [
      led('Bare Legend', '98 Mountain\n1 Opt'),
      'Colour identity, as that of Bare Legend is not known. Its cost alone does not allow Opt.',
    ],
    [led('Krenko, Mob Boss', '98 Mountain\n1 Shock'), 'The colour identity of Shock.'],
    [led('Bare Walker'), 'Whether Bare Walker can be a commander.'],
    [led('Bare Legend', '99 Relentless Rats'), 'How many copies are allowed of Relentless Rats.'],
    [led('Bare Legend', '99 Bosque'), 'How many copies are allowed of Bosque.'],
    [led('Maverick', '200 Mountain\n1 Temple Garden'), expect.stringContaining('rules of its own')],
  ])('guesses nothing about %j', (list, gap) => {
    expect(judge(list)).toMatchObject({ status: 'unchecked', problems: [] });
    expect(judge(list).unchecked).toContainEqual(gap);
  });

  it.each([
    [led('Bare Legend'), ['Deck size', 'Copies', 'Commander', 'Colour identity']],
    [
      led('Bare Legend', '98 Mountain\n1 Shock'),
      ['Deck size', 'Copies', 'Commander', 'Colours of the costs'],
    ],
    [led('Bare Legend', '97 Mountain\n1 Opt'), ['Copies', 'Commander']],
    [led('Mystery', '99 Bosque'), ['Deck size']],
  ])('names the rules that %j certainly keeps', (list, rules) => {
    const bare = cards.map((one) => ({ ...one, legalities: undefined }));
    expect(judge(list, 'commander', bare).passed).toEqual(rules);
  });

  it('does not condemn a list whose commander may be in its sideboard', () => {
    expect(judge('99 Mountain\nSideboard\n1 Krenko, Mob Boss\n1 Golem')).toMatchObject({
      status: 'unchecked',
      problems: [{ message: expect.stringContaining('No commander is marked') }],
    });
  });

  it('is illegal for one certain fault, whatever else is unknown', () => {
    expect(judge('59 Bosque', 'modern').status).toBe('illegal');
  });
});
