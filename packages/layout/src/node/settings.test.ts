import { describe, expect, it } from 'vitest';
import { parseSettings } from './parseSettings';
import { resolveLinks } from './resolveLinks';

const FILE = `title: Ladle
description: Soup and dice.
home:
  heading: Hello
sidebar:
  title: Things to Do
  entries:
    - label: Recipes
      to: /Recipes
    - label: Lore
      include: lore
      links:
        - label: The Gods
          to: /Fenland/Faith#giants
        - label: Book
          to: /Fenland.pdf
        - label: 1984
          to: https://example.org/game
`;

const targets = [
  { path: '/Recipes', href: '/hobby/Recipes' },
  { path: '/Fenland.pdf', href: '/hobby/Fenland.pdf', opensNewTab: true },
  { path: '/Fenland/Faith', href: '/hobby/Fenland/Faith' },
  { path: '/Fenland/Tides', href: '/hobby/Fenland/Tides', listing: { collection: 'lore', label: 'Tides' } },
  {
    path: '/CustomPrecon/Moss',
    href: '/hobby/CustomPrecon/Moss',
    listing: { collection: 'precons', label: 'Moss' },
  },
];

function resolve(text, available = targets) {
  const { value, lineOf } = parseSettings(text);
  return resolveLinks(value, lineOf, available);
}

describe('parseSettings', () => {
  it.each([
    ['a script link', 'https://example.org/game', 'javascript:alert(1)', 18, /must be a path/],
    ['a link with no scheme', 'https://example.org/game', 'example.org', 18, /must be a path/],
    ['an entry that leads nowhere', '      to: /Recipes\n', '', 8, /either "to"/],
    ['a later version', 'title: Ladle', 'version: 2\ntitle: Ladle', 1, /must be 1/],
  ])('refuses %s', (_name, from, to, line, message) => {
    expect(parseSettings(FILE.replace(from, to)).problems).toEqual([
      { line, message: expect.stringMatching(message) },
    ]);
  });

  it('reads a file from Windows the same', () => {
    const saved = Buffer.from(`\uFEFF${FILE.replace('lore', 'Lore ').replaceAll('\n', '\r\n')}`, 'utf16le');
    expect(parseSettings(saved).value).toEqual(parseSettings(FILE).value);
  });
});

describe('resolveLinks', () => {
  it('opens files and other sites in a new tab, and adds the pages of an included collection', () => {
    const { sidebar, problems } = resolve(FILE);
    expect(problems).toEqual([]);
    expect(sidebar.entries[1].links).toEqual([
      { label: 'The Gods', href: '/hobby/Fenland/Faith#giants' },
      { label: 'Book', href: '/hobby/Fenland.pdf', opensNewTab: true },
      { label: '1984', href: 'https://example.org/game', opensNewTab: true },
      { label: 'Tides', href: '/hobby/Fenland/Tides' },
    ]);
  });

  it('says what a mistyped path or collection may have meant', () => {
    expect(resolve(FILE.replace('/Recipes', '/recipe').replace('lore', 'lroe')).problems).toEqual([
      {
        line: 9,
        message: expect.stringMatching(/no \/recipe,.* Did you mean \/Recipes\?/),
        severity: 'warning',
      },
      { line: 11, message: expect.stringMatching(/"lroe".* Did you mean lore\?/), severity: 'warning' },
    ]);
  });

  const entrance = (label, collection) => ({
    path: `/${label}`,
    href: `/hobby/${label}`,
    listing: { collection, label, isEntrance: true },
  });
  const labels = (entries) => entries.map(({ label, links }) => (links ? [label, labels(links)] : label));

  it('gives an entrance a place with its kin, or at the end, or in a group of its own', () => {
    const text = FILE.replace('      include: lore\n', '').replace('/Fenland/Faith#giants', '/Fenland/Tides');
    const games = ['Go', 'Ur', 'Tak', 'Hex'].map((name) => entrance(name, 'games'));
    const { sidebar } = resolve(text, [
      ...targets,
      entrance('Moor', 'lore'),
      entrance('About', 'pages'),
      ...games,
    ]);
    expect(labels(sidebar.entries)).toEqual([
      'Recipes',
      ['Lore', ['The Gods', 'Book', '1984', 'Moor']],
      'About',
      ['Games', ['Go', 'Ur', 'Tak', 'Hex']],
    ]);
  });

  it('leaves an entrance out of the sidebar when Home links to it', () => {
    const text = FILE.replace('Hello', 'Hello\n  links: [{ label: Who I am, to: /About }]');
    const { sidebar, homeLinks } = resolve(text, [...targets, entrance('About', 'pages')]);
    expect(homeLinks).toEqual([{ label: 'Who I am', href: '/hobby/About' }]);
    expect(sidebar.entries).toHaveLength(2);
  });

  it('leaves out links to content that has gone, and groups that are then empty', () => {
    const { sidebar, problems } = resolve(FILE.replace(/ +- label: 1984.*/s, ''), targets.slice(0, 1));
    expect(sidebar.entries.map(({ label }) => label)).toEqual(['Recipes']);
    expect(problems).toMatchObject([
      { line: 14, severity: 'warning' },
      { line: 16, severity: 'warning' },
    ]);
  });
});
