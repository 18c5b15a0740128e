import { join } from 'node:path';
import { collect } from '@site/engine/testing';
import { expect, it } from 'vitest';
import config from '../site.config';
import built from './released/built.json';

const contentFolder = join(import.meta.dirname, 'released/content');

const missingFrom = (data, links) => links.filter((href) => !JSON.stringify(data).includes(`"${href}"`));

it('makes every page, file and link that the release made from its content', async () => {
  const { site, pages, assets, problems, counts } = await collect(config.sections, {}, { contentFolder });
  expect(problems.filter(({ severity }) => severity !== 'warning')).toEqual([]);
  expect(counts.leftOut).toBe(0);
  expect(built.files.filter((path) => !assets.has(path))).toEqual([]);
  expect(Object.keys(built.pages).filter((path) => !pages.has(path))).toEqual([]);

  for (const [path, { cards, links = [], ...page }] of Object.entries(built.pages)) {
    const { props } = pages.get(path);
    expect.soft(pages.get(path), path).toMatchObject(page);
    expect.soft((props.open ?? props).deck?.entries, path).toEqual(cards);
    expect.soft(missingFrom(props, links), path).toEqual([]);
  }
  for (const [place, { label, links }] of built.sidebar.entries()) {
    expect.soft(missingFrom(site.facts.sidebar.entries[place], links), label).toEqual([]);
  }
});
