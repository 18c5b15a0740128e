import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BOARDS, countCards, onBoard } from './decklist';
import { parseDecklist } from './parseDecklist';

const names = (input) => parseDecklist(input).entries.map(({ name }) => name);

/** Commander, main, sideboard and maybeboard. */
const sizes = (text) => BOARDS.map((board) => countCards(onBoard(parseDecklist(text).entries, board)));

describe('names', () => {
  test.each([
    '1996 World Champion',
    '+2 Mace',
    'Borrowing 100,000 Arrows',
    'Black Waltz No. 3',
    'B.F.M. (Big Furry Monster)',
    "Erase (Not the Urza's Legacy One)",
    'Hazmat Suit (Used)',
    'Tyrannax Rex',
    'Xorn',
    'X',
    'Spider-Man 2099',
    'X Marks the Spot',
    'SP//dr, Piloted by Peni',
    'Summon: G.F. Cerberus',
    'Minsc & Boo, Timeless Heroes',
    '"Ach! Hans, Run!"',
    '_____',
    'A-The One Ring',
    "Commander's Sphere",
    'Companion of the Trials',
    'About Face',
    'Forbidden Orchard',
    'Looter il-Kor',
  ])('keeps %s whole', (name) => {
    for (const line of [
      name,
      `2 ${name}`,
      `2x ${name} (abc) 12 [Ramp]`,
      `SB: 1 [ABC:12] ${name}`,
      `1 ${name} #Ramp`,
      `${name} x2`,
    ]) {
      expect(names(line)).toEqual([name]);
    }
    expect(names(`1 Opt\n${name}\n1 Shock`)).toEqual(['Opt', name, 'Shock']);
  });

  test.each([
    '2 Wear/Tear\n1 Wear // Tear',
    '1 Claim /// Fame\n2 Claim / Fame',
    '1 Lórien Revealed\n2 Lorien Revealed',
    "1 Urza’s Saga\n2 urza's saga",
    '1 Æther Vial\n2 Aether Vial',
    '1 Delver of Secrets\n2 Delver of Secrets // Insectile Aberration',
    '1 Opt (XLN) 65\n2 Opt (DOM) 60',
  ])('adds up %j', (text) => expect(parseDecklist(text).entries).toMatchObject([{ quantity: 3 }]));

  test.each([
    'Island X4',
    'Island (x4)',
    'Island (4)',
    '4 - Island',
    '4 Island - for the mirror',
    '4 Island $0.25',
    '4 Island {U}',
    '4 Island *f-etch*',
    '4 Island (Magic 2010)',
    '4 Island (pALP) 3',
  ])('finds the name and quantity in %j', (line) => {
    expect(parseDecklist(line).entries).toMatchObject([{ name: 'Island', quantity: 4 }]);
  });

  test('keeps apart cards that share one half', () => {
    expect(names('1 Start // Finish\n1 Start // Fire')).toHaveLength(2);
  });
});

describe('boards', () => {
  test.each([
    ['a heading beats a blank line', 'Commander\n1 Krenko, Mob Boss\n\nDeck\n59 Mountain', [1, 59, 0, 0]],
    ['one card on two boards', 'Deck\n3 Negate\n\nSideboard\n1 Negate', [0, 3, 1, 0]],
    ['60 and 15', '60 Island\n\n15 Opt', [0, 60, 15, 0]],
    ['99 and a commander', '99 Island\n\n1 Talrand', [1, 99, 0, 0]],
    ['a commander and 99', '1 Talrand\n\n60 Island\n\n39 Opt', [1, 99, 0, 0]],
    ['98 and partners', '98 Island\n\n1 Akiri\n1 Silas', [2, 98, 0, 0]],
    ['99 and 2 are not partners', '99 Island\n\n1 Talrand\n1 Lutri', [0, 99, 2, 0]],
    ['three groups', '99 Island\n\nSIDEBOARD:\n7 Opt\n\n1 Talrand', [1, 99, 7, 0]],
    ['three groups with no heading', '99 Island\n\n7 Opt\n\n1 Talrand', [1, 99, 7, 0]],
    ['spells and lands', '36 Opt\n\n24 Island', [0, 60, 0, 0]],
    ['few lands', '46 Opt\n\n14 Island', [0, 60, 0, 0]],
    ['45 and 15', '28 Opt\n17 Island\n\n15 Negate', [0, 45, 15, 0]],
    ['45 and 15 lands', '45 Opt\n\n4 Steam Vents\n11 Island', [0, 60, 0, 0]],
    ['groups and a sideboard', '20 Opt\n\n16 Shock\n\n24 Island\n\n15 Negate', [0, 60, 15, 0]],
    ['a limited pool', '40 Island\n\n31 Opt', [0, 40, 31, 0]],
    ['100 with no marker', '1 Talrand\n99 Island', [0, 100, 0, 0]],
    ['groups above a marked sideboard', '4 Opt\n\n4 Shock\n\n//Sideboard\n1 Negate\n\n2 Smelt', [0, 8, 3, 0]],
    ['a divided sideboard', '60 Opt\n\nSideboard\n// aggro\n2 Shock\n\n// control\n2 Negate', [0, 60, 4, 0]],
    [
      'a companion listed once',
      'Companion\n1 Lurrus\n\nDeck\n60 Swamp\n\nSideboard\n14 Duress',
      [0, 60, 15, 0],
    ],
    ['a heading that nothing ends', 'Commander\n1 Talrand\n99 Island', [1, 99, 0, 0]],
    ['a heading that ends late', 'Commander\n1 Talrand\n60 Opt\n\nLands\n39 Island', [1, 99, 0, 0]],
    ['an oversized sideboard', '61 Island\n\n17 Opt', [0, 61, 17, 0]],
    ['the spells and lands of an unfinished deck', '62 Opt\n\n35 Island', [0, 97, 0, 0]],
    ['a spaced-out sideboard', '60 Opt\n\nSideboard\n\nInstants\n2 Shock\n\nLands\n1 Island', [0, 60, 3, 0]],
    ['a blank line under a heading', 'Commander\n\n1 Talrand\n\n99 Island', [1, 99, 0, 0]],
  ])('%s', (_case, text, expected) => expect(sizes(text)).toEqual(expected));
});

describe('a Tokens section', () => {
  test.each([
    ['60 Island\n\nTokens\n2 Bird', [0, 60, 0, 0], 3],
    ['4 Opt\n// Tokens (2)\n2 Bird', [0, 4, 0, 0], 2],
    ['60 Island\n\n15 Opt\n\nTokens:\n2 Bird', [0, 60, 15, 0], 5],
    ['60 Island\nSideboard\n2 Opt\nTokens\n2 Bird', [0, 60, 2, 0], 4],
    ['99 Island\n\n1 Talrand\n\nTokens\n1 Drake', [1, 99, 0, 0], 5],
    ['36 Opt\n\nTokens\n2 Bird\n\nLands\n24 Island', [0, 60, 0, 0], 3],
  ])('is left out of %j, with a warning', (text, expected, line) => {
    expect(sizes(text)).toEqual(expected);
    expect(parseDecklist(text).problems).toMatchObject([{ line, severity: 'warning' }]);
  });

  test.each(['56 Plains\n\nTokens\n4 Raise the Alarm', 'Tokens\n4 Raise the Alarm\n\nLands\n9 Plains'])(
    'is a category of %j',
    (text) => {
      expect(names(text)).toContain('Raise the Alarm');
      expect(parseDecklist(text).problems).toEqual([]);
    },
  );
});

describe('encodings', () => {
  const text = '4 Urza’s Saga\r\n1 Lim-Dûl’s Vault  \r\n';
  const utf16 = Buffer.from(`\uFEFF${text}`, 'utf16le');
  test.each([
    ['UTF-8 with a BOM', Buffer.from(`\uFEFF${text}`)],
    ['UTF-16 LE', utf16],
    ['UTF-16 BE', Buffer.from(utf16).swap16()],
    ['UTF-16 with no BOM', Buffer.from(text, 'utf16le')],
    ['Windows-1252', Buffer.from(text.replaceAll('’', '\x92'), 'latin1')],
  ])('reads %s', (_encoding, bytes) => expect(names(bytes)).toEqual(['Urza’s Saga', 'Lim-Dûl’s Vault']));
});

describe('bad input', () => {
  test.each([
    '???',
    '4',
    '0 Shock',
    '-1 Shock',
    '2.5 Shock',
    '2,5 Shock',
    'Nom,Édition',
    '99999 Shock',
    'remember to buy sleeves',
    'x'.repeat(5000),
  ])('reports line %# by number, and keeps the rest', (line) => {
    const { entries, problems } = parseDecklist(`4 Opt\n${line}\n2 Negate`);
    expect(entries.map(({ name }) => name)).toEqual(['Opt', 'Negate']);
    expect(problems).toMatchObject([{ line: 2 }]);
    expect(problems[0].message.length).toBeLessThan(150);
  });

  test.each([
    ['CSV', 'Count,Name,Notes\n1,Opt,"two\nlines"\nmany,Shock,\n1,Negate,', 4],
    [
      'XML',
      '<Deck>\n<Cards Quantity="1" Name="Opt"/>\n<Cards Quantity="1"/>\n<Cards Name="Negate"/></Deck>',
      3,
    ],
    ['XML that is cut short', '<Deck>\n<Cards Name="Opt"/>\n<Cards Name="Negate"/>\n<Cards Na', 3],
  ])('reports the line in %s', (_format, text, line) => {
    expect(parseDecklist(text).problems).toMatchObject([{ line }]);
    expect(names(text)).toEqual(['Opt', 'Negate']);
  });

  test.each([
    ['<!DOCTYPE html>\n<html><body>\n404 Not Found\n</body></html>', /web page/],
    ['Oops\n<html><body>\n404 Not Found\n</body></html>', /web page/],
    ['404 Not Found', /server's error/],
    ['404: Not Found\n', /server's error/],
    ['Not Found\nThe requested URL was not found', /server's error/],
    ['503 Service Unavailable', /server's error/],
    ['{"error": "no such deck"}', /JSON/],
    ['%PDF-1.7\n1 0 obj', /not a text file/],
    [`1 ${'é'.repeat(600_000)}`, /1 MB/],
    ['1 Opt\n'.repeat(10_001), /10,000 lines/],
  ])('refuses case %#', (text, message) => {
    expect(parseDecklist(text)).toEqual({
      entries: [],
      problems: [{ line: 1, message: expect.stringMatching(message) }],
    });
  });

  test('takes exactly 10,000 lines', () =>
    expect(sizes('1 Opt\n'.repeat(10_000))).toEqual([0, 10_000, 0, 0]));

  test('gives sound entries and real line numbers for anything', () => {
    const piece = fc.constantFrom(
      ...'\n \n 4 x Opt // SB: ( ) [ ] # *F* | , " < > Deck Sideboard Name Count ^ {'.split(' '),
      ' ',
    );
    const text = fc.array(piece, { maxLength: 40 }).map((pieces) => pieces.join(''));
    fc.assert(
      fc.property(fc.oneof(text, fc.string({ unit: 'binary' }), fc.uint8Array()), (input) => {
        const { entries, problems } = parseDecklist(input);
        for (const { quantity, name, board } of entries) {
          expect(Number.isInteger(quantity) && quantity > 0 && name !== '' && BOARDS.includes(board)).toBe(
            true,
          );
        }
        for (const { line } of problems) expect(line >= 1 && line <= input.length + 1).toBe(true);
      }),
    );
  });
});
