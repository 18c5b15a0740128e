import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { tempFolder } from '../../testing/tempFolder';
import { fileNameFor } from '@site/primitives/core';
import { startContent } from './startContent';

it.each([
  ['Leek & potato soup', 'LeekAndPotatoSoup'],
  ['Shepherd’s pie', 'ShepherdsPie'],
  ['../Crème brûlée?', 'CremeBrulee'],
])('files "%s" as %s', (title, name) => {
  expect(fileNameFor(title)).toBe(name);
});

it.each(['Mine', '---\ndraft: true\n---\nMine'])(
  'never overwrites, even a file whose name differs in letter case',
  async (text) => {
    const folder = tempFolder({ 'notes/toast.md': text });
    const template = ({ name }) => ({ page: '/', create: { [`notes/${name}.md`]: 'New' } });
    await expect(startContent(folder, template, 'Toast')).rejects.toThrow(/toast\.md already exists/);
    expect(readFileSync(join(folder, 'notes/toast.md'), 'utf8')).toBe(text);
  },
);
