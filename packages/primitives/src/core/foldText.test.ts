import { expect, it } from 'vitest';
import { foldText } from './foldText';

it.each([
  ['Lim-Dûl’s Vault', "lim-dul's vault"],
  ['Æther Vial', 'aether vial'],
  ['Smørrebrød', 'smorrebrod'],
])('folds %s', (text, folded) => {
  expect(foldText(text)).toBe(folded);
});
