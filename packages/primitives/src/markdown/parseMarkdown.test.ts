import { expect, it } from 'vitest';
import { parseMarkdown } from './parseMarkdown';
import { separatePrivate } from './separatePrivate';

const leaves = (node) =>
  node.children && node.type !== 'highlight' ? node.children.flatMap(leaves) : [node];
const marked = (markdown) => leaves(parseMarkdown(markdown).value).filter(({ type }) => type !== 'text');

it.each([
  ['[[ Fen#Eel | the\neel ]]', { type: 'wikiLink', target: 'Fen#Eel', alias: 'the eel', isEmbed: false }],
  ['![[eel.png|left|200]]', { type: 'wikiLink', target: 'eel.png', alias: 'left|200', isEmbed: true }],
  ['A | B\n-|-\n[[Eel|it]] | x', { target: 'Eel', alias: 'it' }],
  ['`[[Eel|it]]`', { type: 'inlineCode', value: '[[Eel|it]]' }],
  ['![An eel](art/an eel.png)', { type: 'image', url: 'art/an eel.png' }],
  ['a ==b== c', { type: 'highlight', children: [{ value: 'b' }] }],
  ['Wet #болото/север.', { type: 'tag', value: 'болото/север' }],
  ['Old^[See [[Eel]].] news', { type: 'inlineNote', value: 'See [[Eel]].' }],
  ['So $e^{2i} = 1$.', { type: 'maths', value: 'e^{2i} = 1', isDisplay: false }],
  ['> $$a\n> +b$$', { type: 'maths', value: 'a\n+b', isDisplay: true }],
])('reads %j', (markdown, node) => {
  expect(marked(markdown)).toMatchObject([node]);
});

it.each([
  '$5 and $10',
  '$5-$10, 5$ or 10$',
  'From US$5 to US$ 9',
  'Cost: $$ or $$$',
  'Rule #1, C# and a#b, \\#not',
  '[[]] and [[Eel]',
  'a == b == c',
])('sees only text in %j', (markdown) => {
  expect(marked(markdown)).toEqual([]);
});

it('reads an index of 1,000 links in one paragraph', () => {
  expect(marked('[[Eel]]\n'.repeat(1000))).toHaveLength(1000);
});

it('sees emphasis that ends in Chinese punctuation', () => {
  expect(parseMarkdown('**沼地。**很深').value.children[0].children[0].type).toBe('strong');
});

it.each([
  ['quotes', '>'.repeat(5000)],
  ['lists on one line', `${'- '.repeat(5000)}x`],
  ['brackets', `${'['.repeat(5000)}x${']'.repeat(5000)}`],
  ['emphasis', `${'*a '.repeat(5000)}${'a* '.repeat(5000)}`],
  ['asterisks', `${'*'.repeat(20_000)}a${'*'.repeat(20_000)}`],
  ['letters', 'a'.repeat(1_000_000)],
])('refuses too many %s, and names the line', (_, text) => {
  const problems = [{ line: 3, message: expect.stringContaining('left out'), severity: 'warning' }];
  expect(parseMarkdown(`Fine\n\n${text}`)).toEqual({ value: undefined, problems });
  expect(separatePrivate(`Fine\n\n${text}`)).toEqual({ text: '', hidden: [], problems, isRefused: true });
});

it.each([
  ['lists', Array.from({ length: 500 }, (_, depth) => `${'  '.repeat(depth)}- x`).join('\n')],
  ['emphasis', `${'*a '.repeat(200)}${'a* '.repeat(200)}`],
])('refuses %s nested deeply in few marks', (_, text) => {
  expect(parseMarkdown(text).problems[0].message).toContain('more than 40 deep');
});
