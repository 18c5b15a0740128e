import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { documentsOf } from '../../testing/documents';
import { createWiki } from '../wiki';
import { sentenceOf } from './mentions';

function vaultOf(files, vault = {}) {
  const pages = documentsOf(files);
  const wiki = createWiki(pages, [], { pages: { root: 'lore', ...vault } });
  const note = (name) => pages.find(({ path }) => path === `lore/${name}.md`);
  function leadsTo(target, from) {
    const { kind, spot, anchor, path, missing } = wiki.resolve({ target }, note(from));
    if (kind !== 'entry') return path ?? kind;
    const id = anchor ?? spot.entry.id;
    return spot.document.path.slice(5, -3) + (id && `#${id}`) + (missing ? ' (top)' : '');
  }
  return { wiki, note, leadsTo };
}

describe('a link', () => {
  const { leadsTo } = vaultOf(
    {
      Docks: '## Guilds\n## Smuggler\n## Room #3\n## Net Loft',
      Guilds: '',
      Ledger: '---\naliases: [Harbour, The Count]\n---',
      'Places/Harbour':
        '# The Harbour\n## Yard\n### Crane\n## Quay\nA penny a mast. ^toll\n### Crane\n##### Hook',
      'Places/Inn': '',
      'Places/Far/Isle': '',
      'People/Inn': '## The Count',
      'People/Mate': '',
      'People/Crew/index': '',
      'Café v1.2': '',
      Гавань: '## Причал',
    },
    { attachments: ['lore/Files/Chart.pdf', 'lore/Harbour.png'], withheld: ['lore/People/Smuggler.md'] },
  );

  it.each([
    ['Guilds', 'Docks', 'Guilds'],
    ['Guilds.md', 'Ledger', 'Guilds'],
    ['harbour', 'Docks', 'Places/Harbour'],
    ['Inn', 'People/Mate', 'People/Inn'],
    ['Inn', 'Places/Far/Isle', 'Places/Inn'],
    ['Places/Inn', 'People/Mate', 'Places/Inn'],
    ['/Places/Inn.md', 'People/Mate', 'Places/Inn'],
    ['../Inn.md', 'Places/Far/Isle', 'Places/Inn'],
    ['Far/Isle', 'Docks', 'Places/Far/Isle'],
    ['World/Coast/Places/Inn', 'People/Mate', 'Places/Inn'],
    ['Crew', 'Docks', 'People/Crew/index'],
    ['Places/Harbour#Quay', 'Docks', 'Places/Harbour#quay'],
    ['Harbour#Quay#Crane', 'Docks', 'Places/Harbour#crane-2'],
    ['Harbour#The Harbour#Yard#Crane', 'Docks', 'Places/Harbour#crane'],
    ['Harbour#The Harbour', 'Docks', 'Places/Harbour'],
    ['Harbour#Hook', 'Docks', 'Places/Harbour#crane-2'],
    ['Harbour#^toll', 'Docks', 'Places/Harbour#^toll'],
    ['Harbour#Mole', 'Docks', 'Places/Harbour (top)'],
    ['#Guilds', 'Docks', 'Docks#guilds'],
    ['Net Loft', 'Guilds', 'Docks#net-loft'],
    ['Room #3', 'Guilds', 'Docks#room-3'],
    ['The Count', 'Docks', 'Ledger'],
    ['Cafe\u0301 v1.2', 'Docks', 'Café v1.2'],
    ['гавань#причал', 'Docks', 'Гавань#причал'],
    ['Chart.pdf#page=2', 'Docks', 'lore/Files/Chart.pdf'],
    ['Harbour.png', 'Docks', 'lore/Harbour.png'],
    ['Smuggler', 'Docks', 'private'],
    ['Smuggler#Plans', 'Guilds', 'private'],
    ['Net Loft.md', 'Guilds', 'none'],
    ['Gods/Inn', 'Docks', 'none'],
    ['Lighthouse', 'Docks', 'none'],
  ])('[[%s]] in %s leads to %s', (target, from, expected) => {
    expect(leadsTo(target, from)).toBe(expected);
  });
});

it("learns from the other links which of a vault's folders was copied", () => {
  const { leadsTo } = vaultOf({ Overview: '[[World/Towns/Ash]]', 'Towns/Ash': '' });
  expect(leadsTo('World/Overview')).toBe('Overview');
  expect(leadsTo('Rules/Overview')).toBe('none');
  expect(vaultOf({ Ash: '' }).leadsTo('Towns/Ash')).toBe('Ash');
});

it('takes the shortest path among notes that are equally far, as Obsidian does', () => {
  const { leadsTo } = vaultOf({ 'Alehouses/Inn': '', 'Towns/Inn': '', 'People/Mate': '' });
  expect(leadsTo('Inn', 'People/Mate')).toBe('Towns/Inn');
});

it('reaches every note by its path, from every other', () => {
  const step = fc.constantFrom('a', 'b', 'Old Fen', 'é');
  const paths = fc.uniqueArray(
    fc.array(step, { minLength: 1, maxLength: 3 }).map((steps) => steps.join('/')),
  );
  fc.assert(
    fc.property(paths, (names) => {
      const { leadsTo } = vaultOf(Object.fromEntries(names.map((name) => [name, '## a\n## b'])));
      for (const from of names) expect(names.map((name) => leadsTo(`/${name}`, from))).toEqual(names);
    }),
    { seed: 1, numRuns: 40 },
  );
});

it('quotes the first sentence of each page that links, and never a spoiler', () => {
  const { wiki, note } = vaultOf({
    Inn: '## Cellar\n[[Inn]]',
    Mate: 'He is tall. Dr. Ash met him at [[Inn#Cellar|the inn]] once! Then [[Inn]] burnt.',
    Rat: '> [!spoiler]\n> It lives in the [[Inn]].',
    Saga: `${'word '.repeat(60)}[[Inn]] ${'word '.repeat(60)}`,
    宿: '雨だった。彼は[[Inn|宿]]に泊まった。朝が来た。',
  });
  expect(wiki.backlinksOf(note('Inn')).map(sentenceOf)).toEqual([
    ['Dr. Ash met him at ', 'the inn', ' once!'],
    [expect.stringMatching(/^…(word ){27}$/), 'Inn', expect.stringMatching(/^( word){27}…$/)],
    ['彼は', '宿', 'に泊まった。'],
  ]);
});
