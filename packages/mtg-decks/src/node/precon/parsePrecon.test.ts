import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { parsePrecon } from './parsePrecon';

const parse = (input, pictures = []) => parsePrecon(input, { name: 'Bog', pictures });
const oneCard = (fields) => `cards:\n  - name: Bog Toad\n    type: Creature\n    ${fields}\n`;

describe('reading', () => {
  test('keeps cards and blanks in order', () => {
    const { value, problems } = parse(
      "cards:\n  - name: Éowulf's Toad, Jr.\n    type: Creature - Frog\n  - blank\n  - blank: A land\n  - blank: true\n  -\n",
    );
    expect(problems).toEqual([]);
    expect(value).toMatchObject({
      title: 'Bog',
      slots: [
        { id: 'eowulfs-toad-jr', type: 'Creature — Frog', line: 2 },
        { blank: '' },
        { blank: 'A land' },
        { blank: '' },
        { blank: '' },
      ],
    });
  });

  test.each(['', '# Soon', 'cards:', 'cards: []'])('%j has no cards', (input) => {
    expect(parse(input)).toEqual({ value: { title: 'Bog', slots: [] }, problems: [] });
  });

  test.each([
    ['cost: {10}{g}{W/U}  # Costly', { cost: '{10}{G}{W/U}' }],
    ['cost: 10gg', { cost: '{10}{G}{G}' }],
    ['cost: 0', { cost: '{0}' }],
    ['cost:', { cost: undefined }],
    ['rules: {t}: Add {G}.', { rules: '{T}: Add {G}.' }],
    ['flavor: Ribbit.', { flavour: 'Ribbit.' }],
    ['power: 0\n    toughness: 1', { stats: '0/1' }],
    ['power: *\n    toughness: 1+*', { stats: '*/1+*' }],
    ['loyalty: 4', { stats: '4' }],
  ])('%j', (fields, card) => {
    expect(parse(oneCard(fields))).toMatchObject({ value: { slots: [card] }, problems: [] });
  });

  test('reads a file that was saved as UTF-16 with CRLF', () => {
    const text = oneCard('cost: {1}{G}\n    flavour: “Café”');
    expect(parse(Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le'))).toEqual(parse(text));
  });
});

describe('pictures', () => {
  test('are found by name, however it is spaced', () => {
    const [card] = parse(oneCard(''), ['Art/bog-toad.svg', 'BogToad.PNG']).value.slots;
    expect(card).toMatchObject({ artFile: 'Art/bog-toad.svg', pictureFile: 'BogToad.PNG' });
  });

  test('one that is named as art is not also the whole card', () => {
    const [card] = parse(oneCard('art: bog toad.png'), ['Bog Toad.png']).value.slots;
    expect(card).toMatchObject({ artFile: 'Bog Toad.png', pictureFile: undefined });
  });

  test('alone, they make a precon, in numerical order', () => {
    const { value, problems } = parse('', ['Card 10.png', 'Card 2.png']);
    expect(value.slots.map(({ name }) => name)).toEqual(['Card 2', 'Card 10']);
    expect(problems).toEqual([]);
  });

  const shown = (pictures, input = '') => {
    const { value, problems } = parse(input, pictures);
    expect(problems).toEqual([]);
    return value.slots.map(({ name, isBack, isToken, copies }) =>
      [name, isBack && 'back', isToken && 'token', copies].filter(Boolean).join('|'),
    );
  };

  test.each([
    ['1 Bog Toad.full.jpg', 'Bog Toad'],
    ['012 - Bog Toad.fullborder.png', 'Bog Toad'],
    ['03_Marl_s_Bog_Toad.png', "Marl's Bog Toad"],
    ['4x Bog Toad.png', 'Bog Toad|4'],
    ['Bog Toad_back.full.jpg', 'Bog Toad|back'],
    ['Toad.full_back.jpg', 'Toad|back'],
    ['Toad (Back).png', 'Toad|back'],
    ['Fight Back.png', 'Fight Back'],
    ['fight_back.png', 'fight back'],
    ['Cold-Front.png', 'Cold-Front'],
    ['1999 Champion.png', '1999 Champion'],
    ['007.png', '007'],
    ['Dr. Fuller.png', 'Dr. Fuller'],
  ])('%s is %s', (path, card) => {
    expect(shown([path])).toEqual([card]);
  });

  test.each([
    [
      ['moth_back.png', 'moth 2.png', 'moth.png'],
      ['moth 2', 'moth', 'moth|back'],
    ],
    [
      ['moth-back.png', 'moth-front.png', 'newt.png'],
      ['moth', 'moth|back', 'newt'],
    ],
    [
      ['backs/Moth.png', 'fronts/Moth.png', 'fronts/Newt.png'],
      ['Moth', 'Moth|back', 'Newt'],
    ],
    [
      ['tokens/Egg.png', 'Egg.png', 'Wasp.png'],
      ['Egg', 'Wasp', 'Egg|token'],
    ],
    [
      ['1 Moth.png', '1 Newt.png', '8 Fen.png'],
      ['Moth', 'Newt', 'Fen|8'],
    ],
    [
      ['1 Moth.png', '2 Fen.png', '3 Fen.png', 'tokens/1 Egg.png'],
      ['Moth', 'Fen', 'Fen', 'Egg|token'],
    ],
  ])('%j are %j', (pictures, cards) => {
    expect(shown(pictures)).toEqual(cards);
  });

  test('such names, backs and tokens work beside a list of cards too', () => {
    const pictures = ['1 Moth_back.full.jpg', '1 Moth.full.jpg', 'tokens/Egg.png', 'Newt.png'];
    expect(shown(pictures, 'cards: [Moth, Newt]')).toEqual(['Moth', 'Moth|back', 'Newt', 'Egg|token']);
  });

  test('an address still comes from the whole name of the file', () => {
    expect(parse('', ['1 Moth.full.jpg']).value.slots[0].id).toBe('1-moth-full');
  });

  test('each is a card with an id of its own, the shared back, or named in a warning', () => {
    const piece = (...choices) => fc.constantFrom(...choices);
    const path = fc
      .tuple(
        piece('', 'tokens/', 'backs/', 'art/', 'cards/'),
        piece('', '1 ', '2x '),
        piece('Moth', 'moth', 'back', '!'),
        piece('', '_back', '_front', '.full'),
        piece('.png', '.jpg'),
      )
      .map((parts) => parts.join(''));
    fc.assert(
      fc.property(fc.uniqueArray(path, { maxLength: 12 }), (paths) => {
        const { value, problems, cardBackFile } = parse('', paths);
        expect(new Set(value.slots.map(({ id }) => id)).size + problems.length + (cardBackFile ? 1 : 0)).toBe(
          paths.length,
        );
      }),
      { seed: 18 },
    );
  });

  test('a misspelt one is not lost', () => {
    const { value, problems } = parse(oneCard(''), ['Bog Tode.png', 'art/newt.png']);
    expect(value.slots.map(({ name }) => name)).toEqual(['Bog Toad', 'Bog Tode']);
    expect(problems).toMatchObject([
      { severity: 'warning', message: expect.stringContaining('"art/newt.png" is not used') },
      { severity: 'warning', message: expect.stringContaining('"Bog Tode.png" is named after no card') },
    ]);
  });
});

test.each([
  [oneCard('cost: two green!'), 4, 'Write a cost as'],
  [oneCard('rules: Add {J}.'), 4, '{J} is not a symbol'],
  [oneCard('toughness: 2'), 4, 'needs both'],
  [oneCard('rule: Flying'), 4, '"rule" is not a known field'],
  [oneCard('art: tode.svg'), 4, 'Did you mean "art/toad.svg"?'],
  [`${oneCard('')}  - name: bog toad`, 5, 'already a card, on line 2'],
  ['cards:\n  - Bog Toad', 2, 'needs a "type"'],
  ['cards:\n  - type: Land', 2, 'needs a "name"'],
  ['mechanics:\n  - name: Embark', 2, '"text": It is missing'],
  ['version: 2', 1, 'version 1 only'],
])('reports %j', (input, line, message) => {
  const errors = parse(input, ['art/toad.svg']).problems.filter(({ severity }) => severity !== 'warning');
  expect(errors).toMatchObject([{ line, message: expect.stringContaining(message) }]);
});

test('any cards give a problem, or a slot each with an id of its own', () => {
  const field = fc.oneof(fc.string({ unit: 'grapheme' }), fc.integer(), fc.constantFrom(null, '{G}', '*'));
  const card = fc.record(
    { name: field, type: field, cost: field, rules: field },
    { requiredKeys: ['name', 'type'] },
  );
  fc.assert(
    fc.property(fc.array(card, { maxLength: 3 }), (cards) => {
      const { value, problems } = parse(stringify({ cards }));
      return problems.length > 0 || new Set(value.slots.map(({ id }) => id)).size === cards.length;
    }),
  );
});
