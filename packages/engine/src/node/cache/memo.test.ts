import { readdirSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { tempFolder } from '../../testing/tempFolder';
import { openMemo } from './memo';

/** One run, which makes `age` of every word that it has not kept. */
function run(folder, age, words) {
  const memo = openMemo(folder, ['notes']);
  const results = words.map((word) => memo.remembered([word], () => ({ age })).age);
  memo.save();
  return results;
}

it('makes again only what changed, and forgets what a run did not use', () => {
  const folder = tempFolder();
  run(folder, 1, ['leek', 'kale']);
  expect(run(folder, 2, ['leek', 'pea'])).toEqual([1, 2]);
  expect(run(folder, 3, ['leek', 'kale', 'pea'])).toEqual([1, 3, 2]);
});

it('is not changed by what a caller does to its value', () => {
  const memo = openMemo(tempFolder(), []);
  for (const word of ['kale', 'pea']) memo.remembered([], () => ['leek']).push(word);
  expect(memo.remembered([], () => [])).toEqual(['leek']);
});

it('starts afresh from a file that was cut short', () => {
  const folder = tempFolder();
  run(folder, 1, ['leek']);
  const file = join(folder, readdirSync(folder)[0]);
  truncateSync(file, statSync(file).size - 3);
  expect(run(folder, 2, ['leek'])).toEqual([2]);
});
