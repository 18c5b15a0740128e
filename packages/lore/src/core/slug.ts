import { foldText } from '@site/primitives/core';

/** "Today's Nations" gives `todays-nations`. Names are compared in this form too. */
export function slugify(text: string): string {
  const words = foldText(text)
    .replaceAll("'", '')
    .match(/[\p{L}\p{N}\p{M}]+/gu);
  return words?.join('-').normalize() ?? text.trim().replace(/\s+/g, '-');
}

/** Makes ids for one page, numbering those that would repeat. */
export function createIdMaker(reserved: string[]): (text: string) => string {
  const taken = new Set(reserved);
  return (text) => {
    const slug = slugify(text) || 'untitled';
    let id = slug;
    for (let count = 2; taken.has(id); count++) id = `${slug}-${count}`;
    taken.add(id);
    return id;
  };
}
