import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { collectSite } from '../site/collectSite';
import { tempSite } from '../testing/tempFolder';
import { commander, modern } from './decks';
import { lore } from './lore';
import { precon } from './precons';
import { recipe } from './recipes';
import { fileNameFor, startContent } from './startContent';

it.each([
  ['Leek & potato soup', 'LeekAndPotatoSoup'],
  ['Shepherd’s pie', 'ShepherdsPie'],
  ['../Crème brûlée?', 'CremeBrulee'],
])('files "%s" as %s', (title, name) => {
  expect(fileNameFor(title)).toBe(name);
});

it.each(Object.entries({ recipe, commander, modern, precon, lore }))(
  'starts a %s that gets a page as it is',
  async (_kind, template) => {
    const settings = tempSite();
    const title = 'Moss: "the" #1 thing';
    const { page } = await startContent(settings.contentFolder, template, title);
    const { site, problems } = await collectSite(settings);
    expect(problems.filter(({ severity }) => severity !== 'warning')).toEqual([]);
    expect(site.pages.get(page).title).toContain(title);
  },
);

it('never overwrites, even a file whose name differs in letter case', async () => {
  const { contentFolder } = tempSite({ 'recipes/toast.md': 'Mine' });
  await expect(startContent(contentFolder, recipe, 'Toast')).rejects.toThrow(/toast\.md already exists/);
  expect(readFileSync(join(contentFolder, 'recipes/toast.md'), 'utf8')).toBe('Mine');
});
