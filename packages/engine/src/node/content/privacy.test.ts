import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BARE_SETTINGS, collect } from '../../testing';

/** Publishes all that it is shown. */
const everything = {
  collect(site) {
    for (const file of site.content.tree('notes'))
      site.addPage({
        path: `/${file.path}`,
        description: String(file.read()),
        source: file,
        screen: 'Note',
        props: {},
      });
  },
};

async function outcome(files, settings?) {
  const site = await collect([everything], files, settings);
  const problems = site.problems.map(
    ({ file, line, severity = 'error', message }) => `${file}:${line}: ${severity}: ${message}`,
  );
  return { isPublished: [...site.pages.keys()].length > 1, problems, ...site.counts };
}

const note = (fields) => `---\n${fields}\n---\nThe mayor is a vampire.\n`;

describe('a flag', () => {
  it.each([
    ['a.md', note('draft: true')],
    ['a.md', note('title: Fen\npublish: false')],
    ['a.md', note('Private: "Yes" # until Friday')],
    ['a.md', note('published: false')],
    ['a.md', note('dg-publish: false')],
    ['a.md', note('publish: true\ndraft: true')],
    ['a.md', note('title: Broken: [yaml\n\tdraft:true')],
    ['a.md', note('{ title: Fen, private: true }')],
    ['a.md', note('draft:\n  true')],
    ['a.md', `\n\n${note('draft: true')}`],
    ['a.md', '---\ndraft: true\nThe front matter was never closed.'],
    ['a.md', '+++\ndraft = true\n+++\nHugo'],
    ['a.md', '# Fen\npublish:: false\n'],
    ['a.MARKDOWN', Buffer.from(`\uFEFF${note('draft: true').replaceAll('\n', '\r\n')}`, 'utf16le')],
    ['a.yml', 'title: Fen\nprivate: true'],
    ['a.txt', '// private: true\n4 Opt'],
    ['a v1.2', '#draft: true\n4 Opt'],
  ])('keeps %s private, in silence: %j', async (name, text) => {
    expect(await outcome({ [`notes/${name}`]: text })).toMatchObject({
      isPublished: false,
      problems: [],
      private: 1,
    });
  });

  it.each([
    ['a.md', note('draft: false\nprivate:\npublish: true')],
    ['a.md', note('# draft: true\npublished: 2024-01-05')],
    ['a.md', note('title: Private Lives\ntags: [secret-society, private-eye]\nsecret: He cannot swim')],
    ['a.md', 'To hide a note:\n\n```yaml\n---\ndraft: true\n---\n```\n'],
    ['a.yaml', '# private: true\ndecks:\n  - key: Moss\n    private: true'],
    ['Secrets/a.md', note('publish: true')],
    ['Drafts/a.txt', '4 Opt'],
  ])('is not seen in %s: %j', async (name, text) => {
    expect(await outcome({ [`notes/${name}`]: text })).toMatchObject({ isPublished: true, problems: [] });
  });

  it.each([
    ['a.md', note('title: Fen\ndraft: ture'), /a\.md:3: warning: .*"draft" field/],
    ['a.md', note('gm_only: true'), /:2: .*"gm_only" field/],
    ['a.md', note('visibility: DM'), /"visibility" field/],
    ['a.md', note('tags:\n  - npc\n  - gm-only'), /"gm-only" tag/],
    ['04 GM Notes/a.md', 'Plot', /the name "04 GM Notes"/],
    ['dm-secrets.md', 'Plot', /the name "dm-secrets"/],
    ['_private/map.png', '', /the name "_private"/],
  ])('is in doubt in %s, which is left out with a warning: %j', async (name, text, message) => {
    expect(await outcome({ [`notes/${name}`]: text })).toMatchObject({
      isPublished: false,
      problems: [expect.stringMatching(message)],
      leftOut: 1,
    });
  });

  it('holds whatever the other fields are', async () => {
    const field = fc.stringMatching(/^[a-z"'[{#:, \t]{0,20}$/);
    const fields = fc.tuple(
      fc.array(field, { maxLength: 3 }),
      fc.constantFrom('draft: true', 'publish: false'),
      fc.array(field, { maxLength: 3 }),
    );
    await fc.assert(
      fc.asyncProperty(
        fields,
        async (lines) => !(await outcome({ 'notes/a.md': note(lines.flat().join('\n')) })).isPublished,
      ),
      { numRuns: 60 },
    );
  });
});

describe('the list in site.yaml', () => {
  const listing = (path) => ({
    'site.yaml': `private: ["${path}"]\n${BARE_SETTINGS}`,
    'notes/Act Two/Plot.md': 'Soon',
  });

  it.each(['notes/Act Two', '/Notes/act two/', 'notes\\\\Act Two\\\\Plot.md'])(
    'keeps %s private',
    async (path) => {
      expect(await outcome(listing(path))).toMatchObject({ isPublished: false, problems: [], private: 1 });
    },
  );

  it.each(['notes/Act Too', 'Act Two', 'notes/Act Two/Plot', 'content/notes/Act Two', 'notes/Act*'])(
    'stops the build at %s, which would hide nothing',
    async (path) => {
      expect((await outcome(listing(path))).problems).toEqual([
        expect.stringMatching(/^site\.yaml:1: error/),
      ]);
    },
  );

  it('only warns of a folder that is nowhere, as git may ignore it', async () => {
    expect((await outcome(listing('notes/Diary'))).problems).toEqual([
      expect.stringMatching(/^site\.yaml:1: warning/),
    ]);
  });
});

it('shows the owner a private file, marked, when asked', async () => {
  const { pages } = await collect(
    [everything],
    { 'notes/a.md': note('draft: true') },
    { showsPrivate: true },
  );
  expect(pages.get('/notes/a.md').source.isPrivate).toBe(true);
});
