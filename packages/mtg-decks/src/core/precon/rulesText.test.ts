import { expect, test } from 'vitest';
import { styleRules } from './rulesText';

test.each([
  ['Flying', []],
  ['Illume. (Put a counter on it.) Draw a card.', ['(Put a counter on it.)']],
  ['Landfall — Draw a card.', ['Landfall']],
  ["Council's dilemma — Each player votes.", ["Council's dilemma"]],
  ['Choose one —', []],
  ['II — Draw a card.', []],
  ['An open (bracket', []],
])('italics in %j', (paragraph, italics) => {
  const runs = styleRules(paragraph);
  expect(runs.filter((run) => run.isItalic).map((run) => run.text)).toEqual(italics);
  expect(runs.map((run) => run.text).join('')).toBe(paragraph);
});
