import { foldText } from '@site/primitives/core';
import { posix } from 'node:path';

/** What the path of a whole-card picture says of it. */
export interface NamedPicture {
  path: string;
  name: string;
  isBack: boolean;
  isToken: boolean;
  /** Set where there are several. */
  copies?: number;
}

/** An id is part of a file's name, and file systems limit those. */
const LONGEST_ID = 60;

/** What Forge and XMage add to a picture's name. */
const SUFFIX = /\.(full|fullborder|xlhq)(?=$|[^a-z])/gi;
const NUMBER = /^(\d{1,3})(x?)[ ._-]+(?=.*\p{L})/iu;
/** Not after a mere space, since cards have such names as Fight Back. */
const SIDE = /(?:[_.-]|\s+[-_]\s*)(back|front)$|\s*[([](back|front)[)\]]$/i;

export function idOf(name: string): string {
  const words = foldText(name).replaceAll("'", '');
  return [...(words.match(/[\p{L}\p{N}]+/gu)?.join('-') ?? '')].slice(0, LONGEST_ID).join('');
}

export const stemOf = (path: string): string => posix.parse(path).name;
export const keyOf = (name: string): string => idOf(name).replaceAll('-', '');

/** The one back that all the cards share. */
export const isCardBack = (path: string): boolean => /^(card|deck)?back$/.test(keyOf(stemOf(path)));

/** Programs write `_` for a space, and for an apostrophe. */
const spaced = (stem: string): string =>
  stem
    .replace(/_s(?=$|[ _])/g, "'s")
    .replace(/[_\s]+/g, ' ')
    .trim();

/** Reads a folder's pictures together, since what a name means may depend on the others. */
export function namePictures(paths: readonly string[]): NamedPicture[] {
  const parts = paths.map((path) => {
    const stem = stemOf(path).replace(SUFFIX, '');
    const [prefix = '', number, times] = NUMBER.exec(stem) ?? [];
    const whole = stem.slice(prefix.length);
    const [suffix = '', side = '', sideInBrackets = ''] = SIDE.exec(whole) ?? [];
    const bare = whole.slice(0, whole.length - suffix.length);
    const saysBack = /back/i.test(side + sideInBrackets);
    return { path, number, times, whole, bare, suffix, saysBack, isInBacks: /(^|\/)backs?\//i.test(path) };
  });
  const fronts = parts.filter(({ saysBack, isInBacks }) => !saysBack && !isInBacks);
  const frontKeys = new Set(fronts.map(({ bare }) => keyOf(bare)));
  const backKeys = new Set(parts.filter(({ saysBack }) => saysBack).map(({ bare }) => keyOf(bare)));
  // Places in a deck do not repeat within a folder, so two cards that start with 1 show that these are counts.
  const ones = fronts.filter(({ number }) => number === '1').map(({ path }) => posix.dirname(path));
  const areCounts = new Set(ones).size < ones.length;

  return parts.map(({ path, number, times, whole, bare, suffix, saysBack, isInBacks }) => {
    // In `fight_back` and `Fight-Back`, the last word is written as the others are.
    const mayBeAWord =
      /^[_-]/.test(suffix) && !bare.includes(' ') && /[A-Z]/.test(bare) === /[A-Z]/.test(suffix);
    const hasSide = Boolean(bare) && (!mayBeAWord || (saysBack ? frontKeys : backKeys).has(keyOf(bare)));
    const copies = (times || areCounts) && /^[1-9]\d?$/.test(number ?? '') ? Number(number) : 1;
    return {
      path,
      name: spaced(hasSide ? bare : whole),
      isBack: isInBacks || (hasSide && saysBack),
      isToken: /(^|\/)(tokens?|emblems?)\//i.test(path),
      copies: copies > 1 ? copies : undefined,
    };
  });
}
