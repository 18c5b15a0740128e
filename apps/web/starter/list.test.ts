import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { listStarter } from '@site/engine/tools';
import { expect, it } from 'vitest';

const content = join(import.meta.dirname, '../content');
const listPath = join(content, '.starter/files.json');

it('lists every starter file for clear:starter; UPDATE_LIST=1 writes the list afresh', () => {
  const found = listStarter(content);
  if (process.env.UPDATE_LIST) writeFileSync(listPath, `${JSON.stringify(found, null, 1)}\n`);
  // A sync changes the cards, which are then the owner's.
  const files = { ...found.files, 'decks/cards.json': expect.any(String) };
  expect(JSON.parse(readFileSync(listPath, 'utf8'))).toEqual({ ...found, files });
});
