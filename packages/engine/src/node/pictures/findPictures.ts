import { posix } from 'node:path';
import { decodeLeniently, foldText, groupBy } from '@site/primitives/core';
import {
  PICTURE_EXTENSIONS,
  type ContentFile,
  type ContentFolder,
  type Pictures,
} from '@site/primitives/node';
import { keyOf } from '../content/contentFolder';
import { once } from '../once';

const PICTURE_FOLDER =
  /^[\W\d_]*(z_)?(images?|imgs?|pictures?|pics|photos?|attachments?|assets?|media|static)$/;

const foldersOf = (path: string): string[] => keyOf(path).split('/').slice(0, -1);
const looseName = (name: string): string => foldText(name).replace(/[\s_-]+/g, '');
const startsWith = (whole: string[], start: string[]): boolean =>
  start.every((part, at) => whole[at] === part);

/** How many folders there are to climb from a file, and then to go down, to reach another. */
function distance(from: string, to: string): number {
  const [here, there] = [foldersOf(from), foldersOf(to)];
  const shared = here.filter((_, depth) => startsWith(there, here.slice(0, depth + 1))).length;
  return (here.length - shared) * 1000 + there.length - shared;
}

/** What `![[a b.jpg|300]]`, `<a%20b.jpg>` and `a b.jpg?raw=1` may each mean, the most literal first. */
function readingsOf(reference: string): string[] {
  const path = reference
    .trim()
    .replace(/^!?\[\[(.*)\]\]$|^<(.*)>$/s, '$1$2')
    .replace(/\\?\|.*/s, '');
  return [...new Set([path, path.replace(/[?#].*/s, '')].flatMap((each) => [each, decodeLeniently(each)]))];
}

export function createPictureFinder(content: ContentFolder): Pick<Pictures, 'find' | 'namedAfter'> {
  // Private pictures are listed too, so that a reference to one never falls through to another of its name.
  const byName = once(() =>
    groupBy([...content.tree(''), ...content.withheld('')], ({ name, extension }) =>
      PICTURE_EXTENSIONS.includes(extension) ? [looseName(name)] : [],
    ),
  );
  const named = (name: string): ContentFile[] => byName().get(looseName(name)) ?? [];

  function nearest(candidates: ContentFile[], from: string): ContentFile | undefined {
    const rank = ({ extension }: ContentFile): number => PICTURE_EXTENSIONS.indexOf(extension);
    return candidates.toSorted(
      (a, b) => distance(from, a.path) - distance(from, b.path) || rank(a) - rank(b),
    )[0];
  }

  function locate(reference: string, from: string, within: string): ContentFile | undefined {
    const wanted = keyOf(reference);
    const { base, name, ext } = posix.parse(wanted);
    const hasExtension = PICTURE_EXTENSIONS.includes(ext.slice(1));
    const candidates = named(hasExtension ? name : base).filter(
      ({ path }) => !hasExtension || posix.basename(keyOf(path)) === base,
    );
    const exact = keyOf(posix.join(posix.dirname(from), wanted));
    const tail = foldersOf(wanted)
      .filter((folder) => folder !== '..')
      .reverse();

    const inReach = candidates.filter(({ path }) => {
      const [top] = foldersOf(path);
      return (
        keyOf(path).startsWith(`${keyOf(within)}/`) ||
        !top ||
        PICTURE_FOLDER.test(top) ||
        keyOf(path) === wanted
      );
    });
    // The path may start from a vault's or a site's root, of which only a part was copied.
    const matching = (depth: number): ContentFile[] =>
      inReach.filter(({ path }) => startsWith(foldersOf(path).reverse(), tail.slice(0, depth)));
    const moved = inReach.filter(
      ({ path }) => distance(from, path) === 0 || PICTURE_FOLDER.test(foldersOf(path).at(-1) ?? ''),
    );
    const choices = [
      candidates.filter(({ path }) => keyOf(path) === exact),
      matching(tail.length),
      matching(1),
      moved,
    ];
    return nearest(choices.find(({ length }) => length > 0) ?? [], from);
  }

  return {
    find(reference, from, within = foldersOf(from.path)[0] ?? '') {
      if (/^([a-z][a-z+]+:)?\/\//i.test(reference.trim())) return undefined;
      const [found] = readingsOf(reference).flatMap((reading) => locate(reading, from.path, within) ?? []);
      return found && content.find(found.path);
    },
    namedAfter({ path, name }) {
      const home = foldersOf(path);
      const candidates = named(name).filter((picture) => {
        const folders = foldersOf(picture.path);
        const others = folders.filter((folder) => !PICTURE_FOLDER.test(folder));
        return (
          distance(path, picture.path) === 0 || (others.length < folders.length && startsWith(home, others))
        );
      });
      const exact = candidates.filter((picture) => keyOf(picture.name) === keyOf(name));
      const found = nearest(exact.length > 0 ? exact : candidates, path);
      return found && content.find(found.path);
    },
  };
}
