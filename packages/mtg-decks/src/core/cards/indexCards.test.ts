import { expect, test } from 'vitest';
import { SAMPLE_CARDS, sampleCard } from '../../testing/sampleCards';
import { indexCards } from './indexCards';

const prepared = { name: 'Keen Scholar // Opt', manaCost: '{2}{U} // {U}', typeLine: 'Creature // Instant' };
const find = indexCards([prepared, ...SAMPLE_CARDS]);

test.each([
  ['fire/ice', 'Fire // Ice'],
  ['Delver of Secrets', 'Delver of Secrets // Insectile Aberration'],
  ['Stomp', 'Bonecrusher Giant // Stomp'],
  ['Opt', 'Opt'],
  ['Illusion // Reality', 'Illusion // Reality'],
  ['A-The One Ring', 'The One Ring'],
  ['Fire // Brimstone', undefined],
  ['constructor', undefined],
])('%s is %s', (name, expected) => expect(find({ name })?.name).toBe(expected));

test('a token does not stand in for a split card', () => {
  expect(indexCards([sampleCard('Illusion')])({ name: 'Illusion // Reality' })).toBeUndefined();
});

test('a known printing is honoured, and any other falls back to the first', () => {
  expect(find({ name: 'Sol Ring', set: 'c21', collectorNumber: '263' }).set).toBe('c21');
  expect(find({ name: 'Sol Ring', set: 'lea', collectorNumber: '1' }).set).toBe('cmm');
});

test('of two names that differ only in their spaces, the one that is spelled so wins', () => {
  const cards = ['Waste Land', 'Wasteland'].map((name) => ({ name, manaCost: '', typeLine: 'Land' }));
  expect(cards.map(indexCards(cards))).toEqual(cards);
});
