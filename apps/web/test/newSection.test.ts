import { collect } from '@site/engine/testing';
import { expect, it } from 'vitest';
import config from '../site.config';
import app from '../src/app';
import { boardGames } from './boardGames';

it('gives a new kind of section its page, search record and sidebar entry', async () => {
  const { site, problems } = await collect([...config.sections, boardGames({ path: '/Games' })], {
    'games/Nine Stones.md': 'Three in a row takes a stone. %% The corners win. %%',
    'games/Unfinished.md': '---\ndraft: true\n---\nNo rules yet.',
  });
  const href = '/hobby/Games/Nine%20Stones';
  expect(problems).toEqual([]);

  const pages = [...site.pages.values()].filter(({ path }) => path.startsWith('/Games'));
  expect(pages).toMatchObject([{ path: '/Games/Nine Stones', title: 'Nine Stones' }]);
  expect(Object.keys(app.screens)).toContain(pages[0].screen);
  expect(await site.searchRecords()).toContainEqual({
    group: 'Games',
    title: 'Nine Stones',
    text: 'Three in a row takes a stone.',
    href,
  });
  expect(site.facts.sidebar.entries).toContainEqual(expect.objectContaining({ label: 'Nine Stones', href }));
});
