import { collect } from '@site/engine/testing';
import { expect, it } from 'vitest';
import { worlds } from './worlds';

const FILES = {
  'lore/world.yaml': 'eras: [{ code: AF, name: After the Flood }]',
  'lore/Inn.md': `---
description: Warm %% zugzwang %% beds
---
Run by [[Marn]], %% zugzwang %% who snores. ^marn

> [!gm] zugzwang
> **4 AF:** [[Marn]] is the zugzwang. #zugzwang
> ![[zugzwang.svg]] ^hush

> [spoiler]
> The cellar floods. ^cellar
`,
  'lore/Marn.md': '![[Inn]]\n\n![[Inn#^marn]]\n\n![[Inn#^hush]]\n\n![[Inn#^cellar]]',
  'lore/zugzwang.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20"/>',
};

const build = (settings) => collect([worlds({ path: '/Fen' })], FILES, settings);

it('publishes no private text or picture, even through an embed, and no spoiler in search', async () => {
  const site = await build();
  const published = await site.published();
  expect(published).not.toContain('zugzwang');
  expect(published).toContain('The cellar floods.');
  const records = JSON.stringify(await site.searchRecords());
  expect(records).toContain('who snores');
  expect(records).not.toContain('floods');
});

it('shows it on the page to an owner who asks, and still not in search', async () => {
  const site = await build({ showsPrivate: true });
  expect(JSON.stringify(site.pages.get('/Fen/Inn').props)).toMatch(/"kind":"private".*is the zugzwang/);
  expect(JSON.stringify(await site.searchRecords())).not.toContain('zugzwang');
});
