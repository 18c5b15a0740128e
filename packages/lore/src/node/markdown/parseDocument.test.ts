import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { plainText, publicText } from '../../core/plainText';
import { blocksOf, linksIn } from '../../core/walk';
import { ERAS, EVERYTHING } from '../../testing/documents';
import { parseDocument } from './parseDocument';

const parse = (input) =>
  parseDocument(input, { path: 'lore/OldMarsh.md', eras: ERAS, reservedIds: ['root'] });
const blocks = (markdown) => parse(markdown).value.entries[0].blocks;
const links = (markdown) => linksIn(blocksOf(parse(markdown).value));
const problem = (line, words, severity) => ({ line, message: expect.stringContaining(words), severity });

describe('titles', () => {
  it.each([
    ['---\nTitle: 1984\n---\nText', '1984'],
    ['\n---\ntitle: The Fen\ntags: [wet]\n---', 'The Fen'],
    ['# The *Fen*\n\nText', 'The Fen'],
    ['---\n---\nText', 'Old Marsh'],
    ['', 'Old Marsh'],
  ])('finds the title of %j', (markdown, title) => {
    expect(parse(markdown)).toMatchObject({ value: { title, label: title }, problems: [] });
  });

  it('gives each heading an id of its own, which the host has not reserved', () => {
    const { entries } = parse("## Today's Fêtes\n### Root\n### Eels\n#### Eels\n# 沼地\n## ?").value;
    expect(entries.map(({ id, depth }) => `${depth} ${id}`)).toEqual([
      '1 ',
      '2 todays-fetes',
      '3 root-2',
      '3 eels',
      '4 eels-2',
      '2 沼地',
      '2 ?',
    ]);
  });
});

it('takes an emblem, a fact box and aliases from the start of an entry', () => {
  const markdown =
    '## Eel\n![Coiled](../art/an%20eel.svg)\n\n- **Also called**: Elver, Grig\n- **Diet:** [[Worms]]';
  expect(parse(markdown).value.entries[1]).toMatchObject({
    emblem: { path: 'art/an eel.svg', alt: 'Coiled', line: 2 },
    aliases: ['Elver', 'Grig'],
    blocks: [
      { type: 'facts', facts: [{ label: 'Also called' }, { label: 'Diet', value: [{ target: 'Worms' }] }] },
    ],
  });
});

describe('wiki links', () => {
  it.each([
    ['[[Eel]]', 'Eel', 'Eel', 1],
    ['[[ Eel | the eels ]]', 'Eel', 'the eels', 1],
    ['[[Fen#Eel]]', 'Fen#Eel', 'Eel', 1],
    ['one\ntwo [[Great\nEel]]', 'Great Eel', 'Great Eel', 2],
    ['> one [[Great\n> Eel]]', 'Great Eel', 'Great Eel', 1],
    ['---\ntitle: A\n---\n\n> - **[[a_b_c]]**', 'a_b_c', 'a_b_c', 5],
    ['| A | B |\n| - | - |\n| [[Eel|it]] | x |', 'Eel', 'it', 3],
    ['| A | B |\n| - | - |\n| [[Eel\\|it]] | x |', 'Eel', 'it', 3],
    ['[it](./Old%20Fen.md#eel)', './Old Fen.md#eel', 'it', 1],
    ['[it][x]\n\n[x]: #eel', '#eel', 'it', 1],
  ])('reads %j', (markdown, target, shown, line) => {
    expect(links(markdown)).toEqual([{ type: 'wikiLink', target, line, children: [shown] }]);
  });

  it.each(['`[[Eel]]`', '\\[\\[Eel]]', '```\n[[Eel]]\n```', '[[Eel]', '<!-- [[Eel]] -->'])(
    'sees none in %j',
    (text) => {
      expect(links(text)).toEqual([]);
    },
  );
});

describe('things that must not run', () => {
  it.each([
    '[x](javascript:alert(1))',
    '[x]( JaVaScRiPt:alert(1) )',
    '[x](<java\tscript:alert(1)>)',
    '[x](&#106;avascript:alert(1))',
    '[x](data:text/html,hello)',
    '<vbscript:x>',
    '[x][y]\n\n[y]: javascript:alert(1)',
  ])('keeps only the text of %j', (markdown) => {
    expect(links(markdown)).toEqual([]);
    expect(parse(markdown).problems).toEqual([problem(1, 'plain text', 'warning')]);
  });

  it('leaves out a script, and says so', () => {
    expect(blocks('<script>alert(1)</script>')).toEqual([]);
    expect(parse('<script>alert(1)</script>').problems).toEqual([problem(1, '"script"', 'warning')]);
  });
});

describe('dated events', () => {
  it.each(['**1,200 AF:** Rain.', '**1200 af**: Rain.', '- **1200AF:** Rain.'])('reads %j', (markdown) => {
    expect(blocks(markdown)).toEqual([
      { type: 'event', id: '1200-af', year: 1200, era: 'AF', children: ['Rain.'] },
    ]);
  });

  it('gives each dated line its own event, with no empty line between them', () => {
    const read = blocks('Then:\n**40 BF:** Rain in\n**39 BF** too.  \n**38 BF**: Mud.');
    expect(read.map(({ year, children }) => [year, plainText(children).trim()])).toEqual([
      [undefined, 'Then:'],
      [40, 'Rain in 39 BF too.'],
      [38, 'Mud.'],
    ]);
  });

  it.each(['\n', '  \n'])('keeps other labelled lines apart in one paragraph, after %j', (lineEnd) => {
    const [{ children }, ...others] = blocks(`**Keeper:** Marn${lineEnd}**Price**: 2 sp,\n**no** credit`);
    expect(others).toEqual([]);
    expect(children.flatMap(({ type }) => type ?? [])).toEqual(['strong', 'break', 'strong', 'strong']);
  });

  it('does not mistake a quantity for a date', () => {
    expect(parse('**20 feet:** Far.')).toMatchObject({ problems: [] });
    expect(blocks('**20 feet:** Far.')[0].type).toBe('paragraph');
  });
});

it.each(['> [!spoiler] Why\n> Secret', '>[!SPOILER]- Why  \nSecret', '> [! spoiler ] Why\n>\n> Secret'])(
  'reads the spoiler %j',
  (markdown) => {
    expect(blocks(markdown)).toEqual([
      {
        type: 'callout',
        kind: 'spoiler',
        title: 'Why',
        blocks: [{ type: 'paragraph', children: ['Secret'] }],
      },
    ]);
  },
);

it.each([
  ['\n\n![x](https://example.org/x.png)', problem(3, 'another site', 'warning')],
  ['| A |\n| - |\n| 1 | 2 |', problem(3, '2 cells', 'warning')],
  ['Text\n\n##', problem(3, 'no text', 'warning')],
  ['---\nversion: 2\n---', problem(2, 'version 1 only', 'warning')],
  ['---\ntitle: A\n\nText', problem(1, 'no closing', 'warning')],
  ['---\ntitel: A\n---', problem(2, 'Did you mean "title"?', 'warning')],
  ['\n**12 AG:** Rain.', problem(2, 'the eras are BF, AF', 'warning')],
])('says what is wrong with %j', (markdown, expected) => {
  expect(parse(markdown).problems).toEqual([expected]);
});

it.each([
  ['Windows line ends and a byte order mark', Buffer.from(`\uFEFF${EVERYTHING.replaceAll('\n', '\r\n')}`)],
  ['no-break spaces after marks', EVERYTHING.replace(/^(#+|>|-) /gm, '$1\u00a0')],
  ['UTF-16', Buffer.from(`\uFEFF${EVERYTHING}`, 'utf16le')],
])('reads %s', (_, bytes) => {
  expect(parse(bytes)).toEqual(parse(EVERYTHING));
});

describe('any text', () => {
  const marks = [
    '[[',
    ']]',
    '|',
    '\n',
    '\n\n',
    '> ',
    '- ',
    '## ',
    '**',
    '`',
    '[',
    '](',
    ')',
    '!',
    '\\',
    '<',
    ' ',
    '\t',
  ];
  const pieces = fc.constantFrom(
    ...marks,
    '---\n',
    '| - |\n',
    '[!note]',
    '3 AF:',
    'eel',
    '[^1]',
    ':',
    '&amp;',
  );
  const markdown = fc.array(pieces, { maxLength: 40, size: 'max' }).map((parts) => parts.join(''));

  it('gives a tree that survives JSON, and problems on lines that exist', () => {
    fc.assert(
      fc.property(markdown, (text) => {
        const { value, problems } = parse(text);
        expect(JSON.parse(JSON.stringify(value))).toEqual(value);
        for (const { line } of problems) expect(text.split('\n')[line - 1]).toBeDefined();
      }),
    );
  });

  it('stays out of the public text when it is in a spoiler', () => {
    fc.assert(
      fc.property(markdown, markdown, (before, after) => {
        const quoted = `${before}zugzwang${after}`.replaceAll('\n', '\n> ');
        const { entries } = parse(`Open.\n\n> [!spoiler] Why\n>\n> ${quoted}`).value;
        expect(entries.map(publicText)).toEqual(['Open.']);
      }),
    );
  });

  it('keeps its words when its punctuation is escaped', () => {
    fc.assert(
      fc.property(fc.stringMatching(/^[!-~]{1,30}$/), (word) => {
        const [paragraph] = blocks(`A ${word.replace(/[^a-z\d]/gi, '\\$&')} z`);
        expect(plainText(paragraph.children)).toBe(`A ${word} z`);
      }),
    );
  });
});
