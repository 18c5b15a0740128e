import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sampleDeck } from '../../testing/sampleDeck';
import { nameKey } from '../cards/cardName';
import { BOARDS } from './decklist';
import { exportDecklist } from './exportDecklist';
import { parseDecklist } from './parseDecklist';

const NAMES = [
  'Opt',
  'Fire // Ice',
  'Hazmat Suit (Used)',
  '+2 Mace',
  "Commander's Sphere",
  'Xorn',
  'Lórien Revealed',
];

const contents = (entries) =>
  entries.map(({ quantity, name, board }) => `${board} ${quantity} ${nameKey(name)}`).sort();

test.each(['arena', 'mtgo', 'text'])('what is written for %s reads back the same', (format) => {
  const entry = fc.record({
    name: fc.constantFrom(...NAMES),
    board: fc.constantFrom(...BOARDS),
    // Sizes at which a blank line changes its meaning.
    quantity: fc.constantFrom(1, 1, 2, 15, 40, 45, 59, 60, 98, 99),
  });
  const deck = fc.uniqueArray(entry, { selector: ({ name, board }) => name + board, maxLength: 5 });
  fc.assert(
    fc.property(deck, (drawn) => {
      const entries = drawn.map((one) => (one.board === 'commander' ? { ...one, quantity: 1 } : one));
      const read = parseDecklist(exportDecklist(entries, format));
      expect(read.problems).toEqual([]);
      expect(contents(read.entries)).toEqual(contents(entries));
    }),
  );
});

const deck = sampleDeck(
  'Commander\n1 Krenko, Mob Boss\n\nCompanion\n1 Lurrus\n\nDeck\n97 Mountain (M21) 269\n1 Fire/Ice\n1 Bonecrusher Giant // Stomp',
);

test('Arena gets headings, printings and the companion twice', () => {
  expect(exportDecklist(deck, 'arena')).toBe(
    'Commander\n1 Krenko, Mob Boss\n\nCompanion\n1 Lurrus\n\nDeck\n97 Mountain (M21) 269\n1 Fire // Ice\n1 Bonecrusher Giant\n\nSideboard\n1 Lurrus\n',
  );
});

test('MTGO gets its own spelling, with the commander last', () => {
  expect(exportDecklist(deck, 'mtgo')).toBe(
    '97 Mountain\n1 Fire/Ice\n1 Bonecrusher Giant\n\nSideboard\n1 Lurrus\n\n1 Krenko, Mob Boss\n',
  );
});
