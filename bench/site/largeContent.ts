import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { seededRandom } from '@site/primitives/core';
import { copyStarter, STARTER } from '../support/starter';
import { vary } from './tenfoldContent';

const NOTES = 1000;

/** Plain Markdown of about 2 kB each, in the starter lore's words: three sections, with lists and links. */
export function writeNotes(folder: string): void {
  const words = readFileSync(join(STARTER, 'lore/History.md'), 'utf8').match(/\b[a-z]+\b/g) ?? [];
  const random = seededRandom(1);
  const below = (count: number): number => Math.floor(random() * count);
  const run = (length: number): string => Array.from({ length }, () => words[below(words.length)]).join(' ');
  const section = (): string =>
    `## ${run(3)}\n\n${run(40)} **${run(2)}** ${run(30)} [${run(2)}](Note${below(NOTES)}.md) ${run(25)}.\n\n- ${run(8)}\n- ${run(8)}\n`;

  mkdirSync(folder, { recursive: true });
  for (let index = 0; index < NOTES; index++) {
    const text = [`---\ntitle: Note ${index}\n---\n`, section(), section(), section()].join('\n');
    writeFileSync(join(folder, `Note${index}.md`), text);
  }
}

/** Adds varied copies of a folder's files of one kind, until there are `total`. */
function multiply(folder: string, extension: string, total: number): void {
  const files = readdirSync(folder)
    .map((name) => parse(name))
    .filter(({ ext }) => ext === extension);
  for (let index = files.length; index < total; index++) {
    const { name = '', base = '' } = files[index % files.length] ?? {};
    const mark = Math.floor(index / files.length).toString(36);
    const text = vary(readFileSync(join(folder, base), 'utf8'), extension, mark);
    writeFileSync(join(folder, `${name}-${mark}${extension}`), text);
  }
}

/** The starter content, grown to 3,000 recipes, 500 decks and 1,000 more notes, with no more pictures. */
export function writeLargeContent(): string {
  const folder = copyStarter('large');
  multiply(join(folder, 'recipes'), '.md', 3000);
  multiply(join(folder, 'decks/lists'), '.txt', 500);
  writeNotes(join(folder, 'worlds/Notes'));
  return folder;
}
