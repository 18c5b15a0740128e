import { expect, it } from 'vitest';
import { titleFromName } from './titleFromName';

it.each([
  ['SaltRoads', 'Salt Roads'],
  ['salt-roads', 'salt roads'],
  ['2024-01-01', '2024-01-01'],
  ["Half-Elves of McRae's Landing", "Half-Elves of McRae's Landing"],
  ['Tide_Tables v2', 'Tide Tables v2'],
])('titles %s', (name, title) => {
  expect(titleFromName(name)).toBe(title);
});
