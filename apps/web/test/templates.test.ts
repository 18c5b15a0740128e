import { collect, startContent, tempSite } from '@site/engine/testing';
import { expect, it } from 'vitest';
import config from '../site.config';

const templates = config.sections.flatMap(({ templates = {} }) => Object.entries(templates));

it('has every released kind of template', () => {
  expect(templates.map(([kind]) => kind)).toEqual(
    expect.arrayContaining(['recipe', 'deck', 'commander', 'modern', 'precon', 'lore']),
  );
});

it.each(templates)('starts a %s that gets a page as it is', async (_kind, template) => {
  const { contentFolder } = tempSite();
  const title = 'Moss: "the" #1 thing';
  const { page } = await startContent(contentFolder, template, title);
  const { pages, problems } = await collect(config.sections, {}, { contentFolder });
  expect(problems.filter(({ severity }) => severity !== 'warning')).toEqual([]);
  expect(pages.get(page).title).toContain(title);
});
