import { describe, expect, test } from 'vitest';
import { toDeckCards } from '../analysis/deckCard';
import { isPlayableAsLand } from '../cards/cardRules';
import { indexCards } from '../cards/indexCards';
import { parseDecklist } from '../decklist/parseDecklist';
import { judgeMana } from './judgeMana';
import { countSources, sourcesIn } from './sources';

const card = (name, manaCost, typeLine, makes = '', oracleText?) => ({
  name,
  manaCost,
  typeLine,
  producedMana: [...makes],
  oracleText,
});

const find = indexCards([
  card('Plains', '', 'Basic Land — Plains', 'W'),
  card('Island', '', 'Basic Land — Island', 'U'),
  card('Swamp', '', 'Basic Land — Swamp'),
  card('Marsh', '', 'Land — Island Swamp', 'UB'),
  card('Waste', '', 'Land', 'C'),
  card('Flooded Strand', '', 'Land'),
  card('Evolving Wilds', '', 'Land'),
  card('Vista', '', 'Land', 'C', '{T}, Sacrifice it: Search your library for a basic Island or Forest card.'),
  card('Slow Vista', '', 'Land', '', '{3}, {T}, Sacrifice it: Search your library for a basic land card.'),
  card('Workshop', '', 'Land', '', '{T}, Sacrifice it: Search your library for an artifact card.'),
  card('Rock', '{2}', 'Artifact', 'U', '{T}: Add {U}.'),
  card('Elf', '{G}', 'Creature', 'U'),
  card('Pirate', '{R}', 'Creature', 'WUBRG', 'Make a Treasure. (It has "{T}: Add one mana of any color.")'),
  card('Ritual', '{B}', 'Instant', 'B'),
  card('Troll', '{5}{B}', 'Creature', '', 'Swampcycling {1}'),
  card('Trip // Cave', '{1}{G}', 'Legendary Enchantment — Aura // Legendary Land', 'WUBRG'),
  card('Charm // Spring', '{2}', 'Artifact // Land', 'WUBRG'),
  card('Ward // Glacier', '{1}{W}', 'Instant // Land', 'W'),
  card('Peek', '{U}', 'Instant', '', 'Draw a card.'),
  card('Bare', '{1}{U}', 'Instant'),
  card('Bear', '{1}{W}', 'Creature', '', ''),
]);

/** A name such as `Cost 1 W W` is a spell of that cost. */
const deckOf = (list) =>
  toDeckCards(parseDecklist(list).entries, ({ name }) => {
    const [word, ...symbols] = name.split(' ');
    const cost = symbols.map((symbol) => `{${symbol.replace('or', '/')}}`).join('');
    return word === 'Cost' ? card(name, cost, 'Sorcery', '', '') : (find({ name }) ?? card(name, '', ''));
  });

describe('sources', () => {
  test.each([
    ['4 Flooded Strand\n1 Plains', { W: 5 }],
    ['4 Flooded Strand\n1 Marsh\n1 Swamp', { U: 5, B: 6 }],
    ['4 Evolving Wilds\n1 Marsh\n1 Plains', { W: 5, U: 1, B: 1 }],
    ['2 Vista\n1 Island\n1 Plains', { W: 1, U: 3, C: 2 }],
    ['1 Slow Vista\n1 Workshop\n1 Island', { U: 1 }],
    ['4 Rock\n2 Elf\n4 Pirate\n4 Ritual', { U: 4 }],
    ['4 Troll\n1 Marsh', { U: 3, B: 3 }],
    ['1 Trip\n1 Charm\n1 Ward', { W: 1 }],
  ])('%j gives %j', (list, expected) => {
    const sources = sourcesIn(deckOf(list));
    const totals = [...'WUBRGC'].map((mana) => [mana, countSources(sources, [mana]).total]);
    expect(Object.fromEntries(totals.filter(([, total]) => total > 0))).toEqual(expected);
  });

  test('a rock does not help a spell that is as cheap as itself', () => {
    const sources = sourcesIn(deckOf('4 Rock\n1 Island'));
    expect([2, 3].map((turn) => countSources(sources, ['U'], turn).total)).toEqual([1, 4]);
  });

  test.each([
    ['Creature — Elemental // Land', undefined, true],
    ['Enchantment — Aura // Land', undefined, true],
    ['Legendary Creature — God // Land', undefined, false],
    ['Artifact Creature — Golem // Land', undefined, false],
    ['Creature // Land', 'transform', false],
    ['Artifact // Land', 'modal_dfc', true],
    ['Land // Legendary Creature — Demon', 'transform', true],
  ])('%s, with layout %s, is played as a land: %s', (typeLine, layout, expected) => {
    expect(isPlayableAsLand({ name: 'A // B', manaCost: '', typeLine, layout })).toBe(expected);
  });
});

describe('needs', () => {
  const needsOf = (cost, rest) =>
    judgeMana(deckOf(`${rest}\n1 Cost ${cost}`)).colours.map(({ greediest }) => greediest.needs);

  test.each([
    ['W', [14], [19]],
    ['3 W', [10], [16]],
    ['9 W', [9], [14]],
    ['W W', [21], [30]],
    ['2 W W', [16], [26]],
    ['1 W W W', [21], [33]],
    ['W W W W W', [24], [39]],
    ['1 W U U', [11, 17], [17, 27]],
    ['X W', [12], [18]],
    ['1 WorP', [], []],
    ['1 C', [13], [19]],
  ])('%s needs %j of 60 and %j of 99', (cost, ofSixty, ofNinetyNine) => {
    expect(needsOf(cost, '59 Waste')).toEqual(ofSixty);
    expect(needsOf(cost, 'Commander\n1 Cost 1\nDeck\n98 Waste')).toEqual(ofNinetyNine);
  });

  test('are scaled for other sizes', () => {
    expect([needsOf('W', '39 Waste'), needsOf('W', '79 Waste')]).toEqual([[9], [19]]);
  });

  test('are met when every land makes the colour', () => {
    expect(judgeMana(deckOf('18 Plains\n42 Cost W W W')).hardest).toEqual([]);
  });

  test('of a hybrid symbol are met by either colour', () => {
    const { hardest } = judgeMana(deckOf('10 Plains\n10 Island\n4 Waste\n36 Cost WorU WorU'));
    expect(hardest).toMatchObject([{ mana: ['W', 'U'], has: 20, needs: 21 }]);
  });

  test('of a stretched colour are shown by a spell that is short', () => {
    const [blue] = judgeMana(deckOf('13 Island\n11 Waste\n4 Rock\n1 Cost U\n31 Cost 3 U U')).colours;
    expect(blue).toMatchObject({ verdict: 'stretched', greediest: { has: 13, needs: 14 } });
  });

  test('give each colour a verdict, and rank the cards', () => {
    const { colours, hardest } = judgeMana(deckOf('16 Plains\n8 Island\n30 Bear\n2 Cost W W\n4 Peek'));
    expect(colours.map(({ verdict }) => verdict)).toEqual(['stretched', 'short']);
    expect(hardest.map(({ deckCard }) => deckCard.name)).toEqual(['Peek', 'Cost W W']);
  });
});

describe('the land count', () => {
  test.each([
    ['24 Plains\n36 Bear', 19.59 + 1.9 * 2, 'right'],
    ['20 Plains\n40 Bear\nCompanion\n1 Bear', 19.59 + 1.9 * 2 + 0.27, 'few'],
    ['24 Island\n36 Peek', 19.59 + 1.9 - 0.28 * 36, 'many'],
    ['Commander\n1 Bear\nDeck\n37 Plains\n58 Bear\n4 Rock', 31.42 + 3.13 * 2 - 0.28 * 4, 'right'],
  ])('of %j should be %d', (list, target, verdict) => {
    const expected = { fewest: expect.closeTo(target), most: expect.closeTo(target), verdict };
    expect(judgeMana(deckOf(list)).landCount).toMatchObject(expected);
  });

  test.each([
    [20, { fewest: expect.closeTo(12.19), most: expect.closeTo(23.39), verdict: 'open', spellsWanted: 5 }],
    [22, { verdict: 'enough', spellsWanted: 0 }],
    [26, { verdict: 'many' }],
  ])('of %d says as much as it can when the spells’ rules are not known', (lands, expected) => {
    expect(judgeMana(deckOf(`${lands} Island\n${60 - lands} Bare`)).landCount).toMatchObject(expected);
  });
});

test.each(['10 Plains\n5 Bear', '24 Plains\n30 Bear\n6 Mystery'])(
  '%j gets a reason, and no verdict',
  (list) => {
    expect(judgeMana(deckOf(list))).toBeTypeOf('string');
  },
);
