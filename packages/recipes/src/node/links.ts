import { posix } from 'node:path';
import { decodeLeniently, foldText, groupBy } from '@site/primitives/core';
import { inWords, type Note } from './notes';

/** "Leek Soup", "leek-soup" and "2024-01-31-leek_soup" are one name. */
const loosely = (name: string): string => foldText(inWords(name)).replace(/[^\p{L}\p{N}]/gu, '');

const ENDING = /\.(?:md|markdown|txt|cook|json|html?)$/i;

/** How far it is from one note to another: first the folders to climb, then those to go down. */
function distance(from: string[], to: string[]): number {
  const differing = from.findIndex((folder, depth) => to[depth] !== folder);
  const shared = differing < 0 ? from.length : differing;
  return (from.length - shared) * 1000 + to.length - shared;
}

/** Whether a link is to a note at all, rather than to a heading of its own page or to another program. */
export function isToNote(link: string): boolean {
  return !/^(?:[#?]|\/\/|\/?$|[a-z][a-z+.-]*:\S)/i.test(link);
}

/**
 * Makes a function that finds the note that a link means: the one at its path, else the nearest of its name.
 * "Samosas.md", "/samosas", "../samosas/index.html" and "[[Snacks/Samosas#Method]]" may all mean the same.
 */
export function createNoteFinder(notes: Note[]): (link: string, from: Note) => Note | undefined {
  const byName = groupBy(notes, ({ name }) => [loosely(name)]);

  function find(written: string, from: Note): Note | undefined {
    const home = posix.dirname(from.file.path);
    const path = written.replaceAll('\\', '/').replace(ENDING, '');
    const partsOf = (whole: string): string[] =>
      whole
        .replace(/(?<=[^./])\/(?:_?index|readme)$/i, '')
        .split('/')
        .filter((part) => !/^\.*$/.test(part));
    const [, ...beside] = partsOf(posix.join(home, path));
    const named = (path.startsWith('.') && beside.length > 0 ? beside : partsOf(path)).map(loosely).reverse();

    /** Lower is better. */
    function rank({ folders, name }: Note): number {
      if ([...folders, name].join('/') === (path.startsWith('/') ? path.slice(1) : beside.join('/')))
        return -Infinity;
      const own = [...folders, name].map(loosely).reverse();
      const agreeing = [...named, undefined].findIndex((part, index) => !part || own[index] !== part);
      return distance(home.split('/').slice(1), folders) - agreeing * 1_000_000;
    }

    // A recipe does not link to itself while another has the name.
    const candidates = byName.get(named[0] ?? '') ?? [];
    const others = candidates.filter((note) => note !== from);
    return others.toSorted((a, b) => rank(a) - rank(b) || 0)[0] ?? candidates[0];
  }

  return (link, from) => find(decodeLeniently(link.replace(/[?#].*/, '')), from) ?? find(link, from);
}
