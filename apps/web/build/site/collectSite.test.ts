import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readBuildSettings } from '../settings';
import { BARE_SETTINGS, tempFolder, tempSite } from '../testing/tempFolder';
import { collectSite } from './collectSite';
import { describeProblems, isError } from './problems';

const TOAST = '# Toast\n\n## Ingredients\n\n- 2 slices bread\n\n## Method\n\n1. Toast the bread.\n';

describe('collectSite', () => {
  it('makes a tidy site from the settings alone', async () => {
    const { site, problems } = await collectSite(tempSite());
    expect(problems).toEqual([]);
    expect(site.pages.get('/').props).toMatchObject({ heading: 'Hello', tiles: [] });
    expect(await site.searchRecords()).toEqual([]);
  });

  it.each(['recipes', 'decks', 'decks/lists', 'precons', 'lore', 'books'])(
    'makes a site when %s is emptied',
    async (section) => {
      const starter = readBuildSettings({ SITE_CACHE: process.env.SITE_CACHE });
      const contentFolder = tempFolder();
      cpSync(starter.contentFolder, contentFolder, { recursive: true });
      rmSync(join(contentFolder, section), { recursive: true });
      const { site, problems } = await collectSite({ ...starter, contentFolder });
      expect(problems.filter(isError)).toEqual([]);
      expect(site.facts.sidebar.entries.length).toBeGreaterThan(3);
    },
  );

  it('ignores what editors and systems leave about', async () => {
    const litter = [
      '.DS_Store',
      '._Toast.md',
      'Toast.md~',
      '~$Toast.md',
      '#Toast.md#',
      '.Toast.md.swp',
      'Thumbs.db',
    ];
    const files = ['recipes', 'lore', 'decks/lists', 'precons'].flatMap((folder) =>
      litter.map((name) => [`${folder}/${name}`, '\0']),
    );
    const { site, problems } = await collectSite(
      tempSite({ ...Object.fromEntries(files), 'Recipes/Toast.MD': TOAST }),
    );
    expect(problems).toEqual([]);
    expect([...site.pages.keys()].filter((path) => path.startsWith('/Recipes/'))).toEqual(['/Recipes/Toast']);
  });

  it('lists every problem at once, each with its file, line and cause', async () => {
    const settings = tempSite({
      'site.yaml': `${BARE_SETTINGS}    - label: Recipes\n      to: /Recipez\nicon: lost.png\n`,
      'recipes/Toast.md': TOAST,
      'recipes/Tea.md': '# Tea\n\n## Ingredients\n\n- 1 tea bag\n',
      'lore/Tides.md': '---\ntitle: Tides\n---\n\nSee [[Tydes]].\n',
    });
    const { site, problems } = await collectSite(settings);
    expect(site).toBeUndefined();
    expect(describeProblems(problems, settings.contentFolder)).toEqual([
      expect.stringMatching(/lore.Tides\.md:5: error: .*Tydes.*Tides/),
      expect.stringMatching(/recipes.Tea\.md:\d+: error: .*method/i),
      expect.stringMatching(/site\.yaml:9: error: .*Did you mean \/Recipes\?/),
      expect.stringMatching(/site\.yaml:10: error: .*no picture at lost\.png/),
    ]);
  });

  // Other systems cannot hold both files, which is why the pair is a problem.
  it.runIf(process.platform === 'linux')('refuses names that differ only in letter case', async () => {
    const { problems } = await collectSite(
      tempSite({ 'recipes/Toast.md': TOAST, 'recipes/toast.md': TOAST }),
    );
    expect(problems).toMatchObject([
      { file: 'recipes/toast.md', message: expect.stringContaining('recipes/Toast.md only in letter case') },
    ]);
  });
});
