import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseMarkdown } from './parseMarkdown';
import { separatePrivate } from './separatePrivate';

/** In these texts each `SHUT` is private and each `OPEN` is public. */
function expectSeparated(source, warnings) {
  const { text, hidden, problems } = separatePrivate(source);
  const linesWith = (word, all) => all.split('\n').map((line) => line.split(word).length - 1);
  expect(text).not.toContain('SHUT');
  expect(linesWith('OPEN', text)).toEqual(linesWith('OPEN', source));
  expect(JSON.stringify(hidden).split('SHUT').length).toBe(source.split('SHUT').length);
  expect(problems.map(({ severity }) => severity)).toEqual(Array(warnings).fill('warning'));
}

it.each([
  'OPEN %% SHUT %% OPEN %%SHUT%%',
  'OPEN\n%%\nSHUT\n\n## SHUT\n\n```\nSHUT\n```\n%%\nOPEN',
  'OPEN <!-- SHUT\n\nSHUT --> OPEN',
  '`%%` OPEN `<!--` OPEN\n\n```\n%% OPEN\n> [!gm] OPEN\n```\n%% SHUT %%',
  '%% SHUT ` %% OPEN `code` %% SHUT %% OPEN',
  '%% SHUT\n```\n%%\nOPEN %% SHUT %%\n```\n%% OPEN\n```',
  'It`s OPEN\n%% SHUT %%\nand it`s OPEN',
  '\t%% SHUT %%\n\n```\nOPEN %% SHUT %%',
  '```ad-note\nOPEN %% SHUT %%\n> [!gm]\n> SHUT\n```\nOPEN',
  '---\ntitle: OPEN `%% SHUT %%`\n---\nOPEN',
  '> [!secret] SHUT\n> SHUT\nSHUT\n\nOPEN',
  'OPEN\n>[!GM]- SHUT\n>\n> - SHUT\n## OPEN',
  '> [! Dm | wide ]+\n> SHUT\n\n> OPEN',
  '> [!note] OPEN\n> > [!gm]\n> > SHUT\n> SHUT\n>\n> OPEN',
  '- OPEN\n  > [!dm]\n  > - SHUT\n- OPEN\n1. > [!gm] SHUT\n   > SHUT\n2. OPEN',
  '- OPEN\n\t> [!dm]\n\t> SHUT\n- OPEN',
  '<img alt="A hidden door"> <p class="col-md-6" aria-hidden>OPEN</p> <secret word> OPEN',
  '> [!gm]\n> SHUT\n%% SHUT %%\n> SHUT\n\nOPEN',
  '> [!gm] SHUT\n\n> [!note] OPEN',
  '\t> [!secret]\n\t> SHUT\n\nOPEN',
  '```ad-secret\ntitle: SHUT\n\nSHUT\n```\nOPEN',
  '> ~~~AD-GM\n> SHUT\n> ~~~\n> OPEN',
  '```ad-dm\n```statblock\nSHUT\n```\nSHUT\n```\nOPEN',
  '````ad-note\nOPEN\n```ad-secret\nSHUT\n```\nOPEN\n````',
  '> [secret](OPEN) ![gm](OPEN)\n\n> [[Secret]] OPEN\n\n`[!gm]` OPEN',
])('separates %j', (source) => expectSeparated(source, 0));

it.each([
  'OPEN %% SHUT\n\nSHUT',
  '%%\nSHUT\n\nSHUT\n%%\nOPEN\n\n%% SHUT',
  'OPEN %% SHUT\n\nSHUT %% SHUT %% SHUT',
  'OPEN\n\n%%\nSHUT\n\n%%\nSHUT\n%%\n',
  'OPEN <!-- SHUT',
  '> [!gm]\n- SHUT\n- SHUT\n\nOPEN',
  'OPEN <span class="x gm-only">SHUT\n\n<span>SHUT</span> SHUT</span> OPEN',
  '<div style="width: 50%; display:none">\n\nSHUT\n\n</div>\nOPEN',
  '<details><summary><b>GM only</b></summary>SHUT</details> OPEN',
  'OPEN <secret>SHUT</secret> OPEN',
  'OPEN <p hidden>SHUT\n\nSHUT',
  '> [!secret] SHUT\n\n> SHUT\n\nOPEN',
  '> [secret]\n> SHUT\n\nOPEN',
  '> ![gm]\n> SHUT\n\nOPEN',
  '> **[!dm]** SHUT\n> SHUT\n\nOPEN',
  '> [!secret SHUT\n> SHUT\n\nOPEN',
  '> ［！secret］\n> SHUT\n\nOPEN',
  '[!secret] SHUT\nSHUT\n\nOPEN',
  '- OPEN\n- [!gm] SHUT\n  - SHUT\n- OPEN',
  '> [!note] OPEN\n> [!gm]\n> SHUT\n\nOPEN',
  '> [!note|gm]\n> SHUT\n\nOPEN',
  'OPEN\n```ad-secret\nSHUT\n\nSHUT',
  '```ad-secrets\nSHUT\n```\nOPEN',
])('separates %j, and warns', (source) => expectSeparated(source, 1));

it.each('secrets secert scret gm-only dm_note GMnotes private privtae hidden gn Geheimnis секрет'.split(' '))(
  'takes [!%s] for private',
  (kind) => expectSeparated(`> [!${kind}]\n> SHUT\n\nOPEN`, 1),
);

it.each('note tip faq bug cite read spoiler success npc lore quest recipe info|right'.split(' '))(
  'publishes [!%s]',
  (kind) => expectSeparated(`> [!${kind}]\n> OPEN`, 0),
);

it.each([
  ['> [!spoiler]\n> a %% b\n> c %%\n%% d %%\n> e', '> [!spoiler]\n> a \n>\n>\n> e'],
  ['> a\n> > [!gm] b\n>\n> c', '> a\n>\n>\n> c'],
  ['a\n- %% b %%\n%% c %%     d', 'a\n\nd'],
  ['---\na: 1\nb: "c %% d"\n---\ne', '---\na: 1\n\n---\n'],
])('keeps the shape of what is around %j', (source, text) => {
  expect(separatePrivate(source).text).toBe(text);
});

it("leaves out Templater's commands", () => {
  expect(separatePrivate('a <%* run(\n\n) %> b `<% c %>`')).toMatchObject({
    text: 'a \n\nb `<% c %>`',
    hidden: [],
    problems: [{ line: 1, message: expect.stringContaining('Templater') }],
  });
});

it('gives private text without its marks, and with its line', () => {
  expect(separatePrivate('> [!gm]- Eels\n> - *Bite*\n\n> a %% b\n> c %%').hidden).toEqual([
    { line: 1, text: 'Eels\n\n- *Bite*' },
    { line: 4, text: 'b\nc' },
  ]);
});

describe('any text', () => {
  const starts = ['', '', '> ', '> > ', '>', '- ', '  ', '  > ', '- > ', '> - ', '1. ', '\t', '    '];
  const ends = ['', 'word', 'word', '[!gm]', '[!note]', '# word', '```', '---', '`', '| word |'];
  const line = fc.tuple(fc.constantFrom(...starts), fc.constantFrom(...ends));
  const source = fc
    .array(line, { maxLength: 8, size: 'max' })
    .map((lines) => lines.map(([start, end], index) => start + end.replace('word', `w${index}`)).join('\n'));

  const privateQuotes = (node) =>
    node.type === 'blockquote' && node.children[0]?.children?.[0]?.value?.startsWith('[!gm]')
      ? [node]
      : (node.children ?? []).flatMap(privateQuotes);

  it('loses every word that Markdown puts in a private callout, and no line', () => {
    fc.assert(
      fc.property(source, (whole) => {
        const { text } = separatePrivate(whole);
        const words = JSON.stringify(privateQuotes(parseMarkdown(whole).value)).match(/w\d/g) ?? [];
        expect(words.filter((word) => text.includes(word))).toEqual([]);
        expect(text.split('\n').length).toBe(whole.split('\n').length);
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

it.each([
  ['OPEN\n## 📝 GM Notes\nSHUT\n### SHUT\nSHUT\n## OPEN\nOPEN', 1],
  ["## OPEN\n### DM's secrets\nSHUT\n```\n# SHUT\n```\nSHUT\n### **Secrets & Hidden Ties**\nSHUT\n# OPEN", 2],
  ['OPEN\n## Tactics (GM only)\nSHUT', 1],
  ['## Secrets of the Deep\nOPEN\n## The Game Master\nOPEN\n```\n## GM Notes\nOPEN\n```', 0],
  ['---\npublish: true\n---\n## GM Notes\nOPEN', 0],
])('goes by a section’s heading in %j', expectSeparated);

it('drops a byte order mark that front matter has pushed down the file', () => {
  expect(separatePrivate('---\na: 1\n---\n\uFEFF# Fen\n\uFEFF> [!gm]\n> Eels').text).toBe(
    '---\na: 1\n---\n# Fen\n\n',
  );
});
