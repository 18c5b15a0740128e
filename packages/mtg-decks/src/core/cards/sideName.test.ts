import { expect, test } from 'vitest';
import { findNamed } from './sideName';

const entries = [
  ['Delver of Secrets', 'Delver of Secrets // Insectile Aberration', 'transform'],
  ['Fire/Ice', 'Fire // Ice', 'split'],
  ['Emeritus of Ideation', 'Emeritus of Ideation // Ancestral Recall', 'prepare'],
  ['Ancestral Recall', 'Ancestral Recall', 'normal'],
  ['Dismembr', 'Dismember', 'normal'],
].map(([name, cardName, layout]) => ({ name, card: { name: cardName, layout, manaCost: '', typeLine: '' } }));

test.each([
  ['delver of secrets', 0, false],
  ['Delver of Secrets // Insectile Aberration', 0, false],
  ['insectile aberration', 0, true],
  ['Ice', 1, false],
  ['Ancestral Recall', 3, false],
  ['Dismembr', 4, false],
])('%s finds its card and side', (name, place, isBack) => {
  expect(findNamed(name, entries)).toEqual({ entry: entries[place], isBack });
});

test('a card that is not there is not found', () => {
  expect(findNamed('Opt', entries)).toBeUndefined();
});
