import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { BARE_SETTINGS, collect, tempSite } from '../../testing';
import { describeProblems } from './problems';

const notes = {
  folders: { notes: 'notes in Markdown' },
  collect(site) {
    for (const file of site.content.tree('notes', ['md'])) {
      if (String(file.read()) === 'junk') site.leaveOut(file, 'This is no note.');
      else
        site.addPage({ path: site.claim(`/${file.name}`, file), description: '', screen: 'Note', props: {} });
    }
  },
};
const lines = ({ problems }) =>
  problems.map(({ file, line, severity = 'error', message }) => `${file}:${line}: ${severity}: ${message}`);

it('makes a tidy site from the settings alone, under either ending', async () => {
  const { contentFolder } = tempSite();
  const { site, problems } = await collect([], {}, { contentFolder });
  expect(problems).toEqual([]);
  expect(site.pages.get('/').props).toMatchObject({ heading: 'Hello', tiles: [] });
  expect(await site.searchRecords()).toMatchObject([{ title: 'Home', href: '/hobby/' }]);
  expect((await collect([], { 'notes/a.yml': 'a: 1' })).content.find('Notes/A.yaml').extension).toBe('yaml');
});

it('lets search find every page by its title and its labels, once', async () => {
  const kitchen = {
    collect(site) {
      const page = { screen: 'Note', props: {}, description: 'Hot.' };
      site.addPage({ ...page, path: '/Plan', title: 'Meal Plan' });
      for (const path of ['/Tea', '/Brew'])
        site.addPage({ ...page, path, title: 'Tea', source: { path: 'Tea.md' } });
      site.addSearchRecords(() => [{ group: 'Drinks', title: 'Tea', href: site.href('/Tea') }]);
    },
  };
  const entries =
    '    - { label: This week, to: /Plan }\n    - { label: Drinks, links: [{ label: Cuppa, to: /Tea }] }';
  const { site } = await collect([kitchen], { 'site.yaml': BARE_SETTINGS + entries });
  expect(await site.searchRecords()).toMatchObject([
    { group: 'Drinks', title: 'Tea', aliases: ['Cuppa', 'Drinks'] },
    { group: 'Pages', title: 'Meal Plan', aliases: ['This week'], text: 'Hot.', href: '/hobby/Plan' },
    { title: 'Home' },
  ]);
});

it("gives a Home with no tiles one for each of the sidebar's entries", async () => {
  const entries =
    '    - { label: Toast, to: /Toast }\n    - { label: Both, links: [{ label: A, to: /Tea }, { label: B, to: /Toast }] }';
  const { site } = await collect([notes], {
    'site.yaml': BARE_SETTINGS + entries,
    'notes/Toast.md': 'Hot',
    'notes/Tea.md': 'Wet',
  });
  expect(site.pages.get('/').props.tiles).toMatchObject([
    { title: 'Toast', href: '/hobby/Toast' },
    { title: 'Both', text: 'A · B', href: '/hobby/Tea' },
  ]);
});

it('ignores what editors and systems leave about', async () => {
  const litter = [
    '.DS_Store',
    '._Toast.md',
    'Toast.md~',
    '~$Toast.md',
    '#Toast.md#',
    '.Toast.md.swp',
    'Thumbs.db',
    '.obsidian/app.json',
  ];
  const site = await collect([notes], {
    ...Object.fromEntries(litter.map((name) => [`notes/${name}`, '\0'])),
    'Notes/Toast.MD': 'Hot',
  });
  expect([site.problems, [...site.pages.keys()]]).toEqual([[], ['/Toast', '/']]);
});

it.each([
  ['notes/Leek.docx', 'PK', /Save its text as Markdown/],
  ['notes/Leek.rtf', '{\\rtf1 Leek}', /Save it as plain text/],
  ['notes/Prices.xlsx', 'PK', /Save it as CSV/],
  ['notes/Leek.md.txt', 'Leek', /added "\.txt"/],
  ['notes/Elf v1.2', '4 Opt', /the notes folder is for notes in Markdown/],
  ['notes/IMG_1.HEIC', '', /Export it as a JPEG/],
  ['notes/spare.jfif', '', /No page shows this picture/],
  ['My Vault/Leek.md', 'Leek', /Move it into one of notes/],
  ['notes/#1 Chilli.md', 'Hot', /starts with # or ~/],
  ['notes/Leek.md', 'junk', /This is no note/],
  ['notes/Leek.md', '{\\rtf1\\ansi Leek}', /rich text/],
  [
    'notes/Leek.md',
    'PK\x03\x04\x14\0\x06\0 a zipped document, with a good deal more in it than zeros',
    /not text/,
  ],
  [
    'notes/Leek.md',
    'Leek\n<<<<<<< HEAD\nsalt\n=======\nsugar\n>>>>>>> main\n',
    /:2: warning: Git left a merge conflict/,
  ],
])('leaves out %s, and says what to do', async (path, text, advice) => {
  const site = await collect([notes], { [path]: text, 'notes/Toast.md': 'Hot' });
  expect(lines(site)).toEqual([expect.stringMatching(advice)]);
  expect(site.problems[0]).toMatchObject({ file: path, severity: 'warning' });
  expect([site.counts, [...site.site.pages.keys()]]).toEqual([
    { used: 2, private: 0, leftOut: 1 },
    ['/Toast', '/'],
  ]);
});

it('takes a merge conflict that is quoted as code, or a heading underlined with =, for text', async () => {
  const text = 'Merging\n=======\n```\n<<<<<<< HEAD\na\n=======\nb\n>>>>>>> main\n```\n';
  expect((await collect([notes], { 'notes/Git.md': text })).problems).toEqual([]);
});

it('stops at a merge conflict in a settings file', async () => {
  const site = await collect([notes], { 'notes/world.yaml': '<<<<<<< HEAD\na: 1\n=======\n>>>>>>> main' });
  expect([site.site, lines(site)]).toEqual([undefined, [expect.stringMatching(/world\.yaml:1: error/)]]);
});

it('counts as private the pictures that only private text has a use for', async () => {
  const { counts, problems } = await collect([notes], {
    'notes/Plot.md': '---\ndraft: true\n---\n![](lair%20map.png)',
    'notes/Inn.md': 'Cosy. %% ![[cellar.jpg]] %%',
    'notes/Plot.jpg': '',
    'notes/images/lair map.png': '',
    'notes/cellar.jpg': '',
  });
  expect([counts, problems]).toEqual([{ used: 2, private: 4, leftOut: 0 }, []]);
});

it('gives every file an address that a static host can serve', async () => {
  const names = ['index', 'a/Leek', 'b/leek', '404', 'old.html', '長'.repeat(83)];
  const site = await collect([notes], Object.fromEntries(names.map((name) => [`notes/${name}.md`, 'Text'])));
  expect([...site.site.pages.keys()].sort()).toEqual([
    '/',
    '/404-2',
    '/Leek',
    '/index-page',
    '/leek-2',
    '/old-html',
    `/${'長'.repeat(73)}`,
  ]);
  expect(site.problems.map(({ file }) => file)).toEqual(['notes/404.md', 'notes/b/leek.md']);
});

// Other systems cannot hold both files, or need leave to make links.
it.runIf(process.platform === 'linux')(
  'warns of twin names and of links that lead nowhere or round in a circle',
  async () => {
    const { contentFolder } = tempSite({ 'notes/Toast.md': 'Hot', 'notes/toast.md': 'Cold' });
    symlinkSync('gone.md', join(contentFolder, 'notes/Lost.md'));
    symlinkSync('..', join(contentFolder, 'notes/up'));
    expect(lines(await collect([notes], {}, { contentFolder }))).toEqual([
      expect.stringMatching(/^notes\/Lost\.md:1: warning: .*has gone/),
      expect.stringMatching(/^notes\/toast\.md:1: warning: .*"notes\/Toast\.md" only in letter case/),
      expect.stringMatching(/^notes\/up:1: warning: .*folder that holds it/),
    ]);
  },
);

it('shows 500 warnings of a kind in a few lines, errors last, and all of them when asked', async () => {
  const warnings = Array.from({ length: 500 }, (_, index) => ({
    file: `notes/${index}.md`,
    line: 3,
    severity: 'warning',
    message: `[[Note ${index}]] is not in "box ${index}" or a/b${index}.md.${index % 2 ? ' Did you mean Fen?' : ''}`,
  }));
  const { problems } = await collect([], { 'site.yaml': `${BARE_SETTINGS}titel: Ladle`, 'a.docx': '' });
  const described = describeProblems([...warnings, ...warnings, ...problems], '/content');
  expect(described.slice(3)).toEqual([
    expect.stringMatching(/notes.10\.md:3: warning: \[\[Note 10\]\]/),
    '  …and 497 more of this kind.',
    'To list every warning: npm run check:content -- --all',
    expect.stringMatching(/site\.yaml:8: error: "titel"/),
  ]);
  expect(describeProblems([...warnings, ...problems], '/content', true)).toHaveLength(502);
});

it.each(['offline', 'offline-file'])("keeps a file called %s off the engine's own page", async (name) => {
  const { site } = await collect([notes], { [`notes/${name}.md`]: 'Text' });
  expect([...site.pages.keys()]).toEqual([`/${name}-2`, '/']);
});
