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
      const read = parseDecklist(exportDecklist(entries, format, { hasMaybeboard: true }));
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

test.each([
  ['1 Cut // Ribbons', '1 Cut /// Ribbons'],
  ['1 Ribbons', '1 Cut /// Ribbons'],
  ['1 Dusk/Dawn', '1 Dusk /// Dawn'],
  ['1 Yet /// Unprinted', '1 Yet /// Unprinted'],
  ['1 Fire /// Ice', '1 Fire // Ice'],
  ['1 Opt (DOM) 60', '1 Opt (DAR) 60'],
  ['1 Opt (DAR) 60', '1 Opt (DAR) 60'],
  ['1 Path to Exile (CON) 15', '1 Path to Exile (CONF) 15'],
])('Arena spells %s as %s', (line, expected) => {
  expect(exportDecklist(sampleDeck(line), 'arena')).toBe(`Deck\n${expected}\n`);
});

test('only plain text has the maybeboard unasked', () => {
  const pondered = sampleDeck('60 Island\n\nMaybeboard\n1 Opt');
  const has = (format, options) => exportDecklist(pondered, format, options).includes('Opt');
  expect([has('arena'), has('mtgo'), has('text')]).toEqual([false, false, true]);
  expect(has('text', { hasMaybeboard: false })).toBe(false);
});
