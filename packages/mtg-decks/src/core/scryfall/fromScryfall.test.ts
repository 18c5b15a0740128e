import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sampleCard } from '../../testing/sampleCards';
import { toScryfallCard } from '../../testing/scryfallCard';
import { facesOf, isDoubleFaced, manaValueOf, turnOf } from '../cards/cardFacts';
import { fromScryfall } from './fromScryfall';

test.each([
  ['Shock', 1, 1, false, 0],
  ['Fire', 2, 4, false, 90],
  ['Cut', 2, 4, false, -90],
  ['Bonecrusher Giant', 2, 3, false, 0],
  ['Akki Lavarunner', 2, 4, false, 180],
  ['Delver of Secrets', 2, 1, true, 0],
  ['Invasion of Tarkir', 2, 2, true, 90],
])('%s behaves the same from Scryfall as from bare facts', (name, faces, manaValue, flips, turn) => {
  const facts = sampleCard(name);
  const found = fromScryfall(toScryfallCard(facts));
  expect(facesOf(found)).toEqual(facesOf(facts));
  expect([Boolean(found.image), Boolean(found.backImage)]).toEqual([true, flips]);
  for (const card of [facts, found]) {
    expect([facesOf(card).length, manaValueOf(card), isDoubleFaced(card), turnOf(card)]).toEqual([
      faces,
      manaValue,
      flips,
      turn,
    ]);
  }
});

test('a reversible printing is one card with two pictures', () => {
  const side = (normal) => ({
    name: 'Opt',
    mana_cost: '{U}',
    type_line: 'Instant',
    cmc: 1,
    image_uris: { normal },
  });
  expect(
    fromScryfall({ name: 'Opt // Opt', layout: 'reversible_card', card_faces: [side('a'), side('b')] }),
  ).toMatchObject({
    name: 'Opt',
    manaCost: '{U}',
    manaValue: 1,
    image: 'a',
    backImage: 'b',
  });
});

test('keeps tokens and prices, and drops a link that is not a web address', () => {
  const card = fromScryfall({
    ...toScryfallCard(sampleCard('Krenko, Mob Boss')),
    scryfall_uri: 'javascript:alert(1)',
  });
  expect(card).toMatchObject({
    tokens: [{ name: 'Goblin' }],
    prices: { usd: 3, date: expect.stringMatching(/^\d{4}-/) },
  });
  expect(card.url).toBeUndefined();
});

test('any field may hold anything', () => {
  const sound = toScryfallCard(sampleCard('Delver of Secrets'));
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(sound)), fc.jsonValue(), (field, value) => {
      const card = fromScryfall({ ...sound, [field]: value });
      expect(card === undefined || (facesOf(card).length > 0 && manaValueOf(card) >= 0)).toBe(true);
    }),
  );
});
