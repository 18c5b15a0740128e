import { expect, test } from 'vitest';
import { srcSetOf } from './pictures';

const smallImage = 'https://cards.scryfall.io/small/a.jpg?1';

test('a small picture is offered beside the one that it is a version of, and no other', () => {
  const image = 'https://cards.scryfall.io/normal/a.jpg?1';
  expect(srcSetOf({ image, smallImage })).toBe(`${smallImage} 146w, ${image} 488w`);
  expect(srcSetOf({ image: '/altered.jpg', smallImage })).toBeUndefined();
  expect(srcSetOf({})).toBeUndefined();
});
