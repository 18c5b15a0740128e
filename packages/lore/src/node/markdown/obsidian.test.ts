import { describe, expect, it } from 'vitest';
import { plainText, publicText, summarise } from '../../core/plainText';
import { blocksOf, findAnchor, inlinesIn, linksIn, picturesOf, runsOf } from '../../core/walk';
import { parseDocument, parseRun } from './parseDocument';

const parse = (markdown, options) => parseDocument(markdown, { path: 'lore/Fen.md', ...options });
const blocks = (markdown, options) => parse(markdown, options).value.entries[0].blocks;
const run = (markdown, options) => blocks(markdown, options)[0].children;
const words = (markdown) => blocksOf(parse(markdown).value).flatMap(runsOf).map(plainText).join(' ');
const warnings = (markdown) => parse(markdown).problems.map(({ line, severity }) => `${line} ${severity}`);

describe('pictures', () => {
  it.each([
    ['![[art/old eel.PNG]]', { path: 'lore/art/old eel.PNG', written: 'art/old eel.PNG', alt: '' }],
    ['![[eel.png#round|An eel|right|200x100]]', { alt: 'An eel', side: 'right', width: 200, height: 100 }],
    ['![A grey tower|320](tower.png)', { alt: 'A grey tower', width: 320 }],
    ['<img src="an%20eel.png" width="80" onerror="x()">', { written: 'an eel.png', width: 80 }],
  ])('reads %j', (markdown, picture) => {
    expect(blocks(markdown)).toMatchObject([{ type: 'picture', ...picture }]);
  });

  it('keeps an embedded one in its line, cell or link', () => {
    const markdown =
      'Press ![[cog.svg]] now.\n\n| A |\n| - |\n| ![[a.png|20]] |\n\n[![](b.png)](https://example.org)';
    expect(blocks(markdown).map(({ type }) => type)).toEqual(['paragraph', 'table', 'paragraph']);
    expect(picturesOf(parse(markdown).value).map(({ alt }) => alt)).toEqual(['', '', 'example.org']);
  });

  it('makes no emblem of an embedded one', () => {
    expect(parse('## Map\n![[map.png]]').value.entries[1]).toMatchObject({ blocks: [{ type: 'picture' }] });
  });

  it.each([
    ['![Eel](https://example.org/eel.png)', { href: 'https://example.org/eel.png', children: ['Eel'] }],
    ['<iframe src="https://example.org/v?a"></iframe>', { type: 'link', children: ['example.org/v'] }],
    ['![[Charter.pdf#page=2]]', { target: 'Charter.pdf#page=2', children: ['Charter.pdf'] }],
  ])('links to %j', (markdown, link) => {
    expect(run(markdown)).toMatchObject([link]);
  });
});

it.each([
  ['[[Places/Harbour.md]]', 'Harbour'],
  ['[[Harbour#^toll]]', 'Harbour'],
  ['[[Harbour#Quay#Crane]]', 'Crane'],
  ['[[Life / Death]]', 'Life / Death'],
])('shows %j as %j', (markdown, shown) => {
  expect(words(markdown)).toBe(shown);
});

it('keeps the links of a heading, and of a title that folds', () => {
  const { value } = parse('## The [[Inn]] #warm\n\n> [!tip]- See [[Marn]]\n> Text');
  expect(value.entries[1].title).toBe('The Inn');
  expect(linksIn(blocksOf(value)).map(({ target }) => target)).toEqual(['Inn', 'Marn']);
});

it.each([
  ['> [!TLDR]\n> a', { kind: 'note', look: 'abstract', title: 'TLDR' }],
  ['> [!info|right]+ Tides\n> a', { look: 'info', side: 'right', fold: 'open', title: 'Tides' }],
  ['> [!cite]-\n> a', { kind: 'quote', fold: 'closed', title: 'Cite' }],
  ['> [!tavern-rumour]\n> a', { kind: 'note', title: 'Tavern rumour' }],
  ['> [!infobox]\n> a', { side: 'right', title: '' }],
  ['```ad-warning\ntitle: Mud\ncollapse: closed\na\n```', { look: 'warning', title: 'Mud', fold: 'closed' }],
  ['<details open>\n<summary>Mud</summary>\n\na\n\n</details>', { title: 'Mud', fold: 'open' }],
])('reads the callout %j', (markdown, callout) => {
  expect(blocks(markdown)).toMatchObject([{ ...callout, blocks: [{ children: ['a'] }] }]);
  expect(warnings(markdown)).toEqual([]);
});

it('gives a link in an admonition the line that it has in the file', () => {
  expect(linksIn(blocksOf(parse('a\n\n```ad-note\ntitle: b\n\n[[Eel]]\n```').value))[0].line).toBe(6);
});

describe('footnotes', () => {
  it('end the entry that first refers to them, in the order that they are met', () => {
    const { entries } = parse('A[^z] b^[In *line*.]\n\n## Next\nC[^z]\n\n[^z]: Last.[^z]').value;
    expect(entries.map(publicText)).toEqual(['A b Last. In line.', 'C']);
    expect(inlinesIn(entries[1].blocks)).toMatchObject([{ number: 1, isFirst: false }]);
  });
});

it('reads tasks, whatever their mark', () => {
  const marks = inlinesIn(blocksOf(parse('- [ ] a\n- [x] b\n- [/] c\n- [1] d').value));
  expect(marks.map(({ isDone }) => isDone)).toEqual([false, true, true]);
});

it.each([
  ['Toll. ^Toll', 'paragraph'],
  ['- a\n- Toll. ^toll\n  - b', 'paragraph'],
  ['> Toll.\n^toll', 'callout'],
  ['| Toll. |\n| - |\n| a |\n^toll', 'table'],
  ['- Toll.\n\n^toll', 'list'],
  ['![[eel.png]] ^toll', 'picture'],
])('hides the block id of %j', (markdown, type) => {
  expect(findAnchor(parse(markdown).value, '^toll').block.type).toBe(type);
  expect(words(markdown)).not.toContain('^');
});

it('gathers tags from the front matter and the open text', () => {
  const { value } = parse(
    '---\ntags: [wet, "#cold"]\n---\n#Wet #沼地 `#code`\n\nDeep.\n\n> [!spoiler]\n> #traitor',
  );
  expect(value.tags).toEqual(['Wet', 'cold', '沼地']);
});

it('does not take a line of tags for the summary', () => {
  const { value } = parse('#wet #cold\n\nDeep.');
  expect(summarise({ document: value, entry: value.entries[0] })).toBe('Deep.');
});

describe('HTML', () => {
  it.each([
    ['a <u>*b*</u>', [{ children: ['a ', { type: 'underline', children: [{ type: 'emphasis' }] }] }]],
    [
      '<center>**a** [[B]]</center>',
      [{ isCentred: true, children: [{ type: 'strong' }, ' ', { target: 'B' }] }],
    ],
    ['<table><tr><th>a<tr><td>b</table>', [{ type: 'table', head: [['a']], rows: [[['b']]] }]],
    ['<ol start="3"><li>a<li>b</ol>', [{ type: 'list', start: 3, items: [[{}], [{}]] }]],
    ['a <input type="checkbox" checked>', [{ children: ['a ', '☑'] }]],
    ['<font color="red" onclick="x()">a</font>', [{ type: 'paragraph', children: ['a'] }]],
    ['<a href="javascript:x()">a</a>', [{ type: 'paragraph', children: ['a'] }]],
  ])('reads %j', (markdown, expected) => {
    expect(blocks(markdown)).toMatchObject(expected);
  });

  it('keeps the entries inside an element that is never closed', () => {
    expect(parse('<div align="center">\n\n## A\n\nb').value.entries[1].title).toBe('A');
  });

  it('takes what is no element for prose', () => {
    expect(words('Hail <name of king>, and <title>.')).toBe('Hail <name of king>, and <title>.');
  });

  it.each(['<div>', '<b>', '<x-y a=b>'])('refuses 1,000 of %s', (tag) => {
    expect(warnings(`a\n\n${`${tag}\n\n`.repeat(1000)}`)).toEqual(['3 warning']);
  });
});

describe('plugins', () => {
  it.each([
    '```dataview\nLIST FROM #zugzwang\n```',
    '```mermaid\ngraph TD; zugzwang\n```',
    '> ```unheard-of\n> zugzwang\n> ```',
    '`= this.zugzwang`',
    '`$= dv.zugzwang()`',
    '`BUTTON[zugzwang]`',
    '<% tp.zugzwang %>',
    '<style>.zugzwang {}</style>',
    '$\\zugzwang$',
    '```statblock\nname: "zugzwang\n```',
  ])('leaves out %j, and warns', (markdown) => {
    expect(JSON.stringify(parse(`Open.\n\n${markdown}`).value)).not.toContain('zugzwang');
    expect(warnings(`Open.\n\n${markdown}`)).toEqual(['3 warning']);
  });

  it.each([
    ['Ruler:: [[Marn]]\nsize::large', 'Ruler: Marn size: large'],
    ['He is [age:: 40] and (mood:: [[Grim]]).', 'He is age: 40 and Grim.'],
    ['Use std::sort here, or `a:: b`.', 'Use std::sort here, or a:: b.'],
    ['---\nrace: Eel\n---\n`=this.file.name`, `= this.race`, `dice: 2d6`', 'Fen, Eel, 2d6'],
  ])('reads %j', (markdown, text) => {
    expect(words(markdown)).toBe(text);
  });

  it('draws maths as MathML', () => {
    expect(run('$x^2$')).toMatchObject([{ type: 'maths', elements: [{ name: 'msup' }] }]);
  });

  it('reads a stat block', () => {
    const yaml = [
      'layout: Basic 5e Layout\nname: Bog Eel\nsize: Small\ntype: beast\nalignment: unaligned\nac: 12\nhp: 9\nhit_dice: 2d6 + 2',
      'stats: [8, 14, 12, 2, 10, 5]\nsaves:\n  - dexterity: 4\nhome: [[Fen]]\ngm_notes: zugzwang',
      'traits:\n  - [Slimy, Hard to hold.]\nactions:\n  - name: Bite\n    desc: "*Hit:* 4 damage."',
    ];
    const markdown = `\`\`\`statblock\n${yaml.join('\n')}\n\`\`\``;
    expect(blocks(markdown)).toMatchObject([{ kind: 'statblock', title: 'Bog Eel' }]);
    expect(words(markdown)).toBe(
      'Bog Eel Small beast, unaligned Armour Class: 12. Hit points: 9 (2d6 + 2). Saving throws: Dexterity +4. Home: Fen. ' +
        'STR DEX CON INT WIS CHA 8 (−1) 14 (+2) 12 (+1) 2 (−4) 10 (+0) 5 (−3) Slimy. Hard to hold. Actions Bite. Hit: 4 damage.',
    );
  });
});

describe('line ends', () => {
  const breaks = (markdown, lineBreaks) =>
    inlinesIn(blocks(markdown, { lineBreaks })).filter(({ type }) => type === 'break').length;
  const wrapped =
    'The ferry leaves at dawn, and it does not wait\nfor anyone.\n\nThe ferryman is called Marn, and he is never wrong.\nPay him.';

  it('are joined throughout a wrapped file', () => expect(breaks(wrapped)).toBe(0));
  it('are kept in one that is not', () => expect(breaks('Marn, ferryman\nAge 60\nOwes money')).toBe(2));
  it('follow the setting', () => expect([breaks(wrapped, 'keep'), breaks('A\nB', 'join')]).toEqual([2, 0]));
});

it.each([
  ['> |\n> ---|---|\n> Level | 1 |', 'table'],
  ['**Price: **2 sp', 'strong'],
])('forgives %j', (markdown, type) => {
  expect(JSON.stringify(blocks(markdown))).toContain(`"type":"${type}"`);
});

it.each(['1. Ferry', '- 5 gold', '# 1', '> 9 miles', '---', '***'])(
  'reads the value %j as it is',
  (value) => {
    expect(plainText(parseRun(value, 1))).toBe(value);
  },
);
