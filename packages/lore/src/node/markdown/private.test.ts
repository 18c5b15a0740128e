import { expect, it } from 'vitest';
import { publicText } from '../../core/plainText';
import { blocksOf } from '../../core/walk';
import { parseDocument } from './parseDocument';

const parse = (markdown, showsPrivate) => parseDocument(markdown, { path: 'lore/Fen.md', showsPrivate });
const inTheOpen = ({ entries }) => entries.map(publicText).join(' ');

const PRIVATE = [
  'Open. %% zugzwang ![[zugzwang.png]] %%',
  'Open.\n\n> [!gm] zugzwang\n> ## zugzwang\n> **4 AF:** #zugzwang',
  'Open.\n\n```ad-secret\nzugzwang\n```',
  'Open. <span class="secret">zugzwang</span>',
  'Open.\ngm-notes:: zugzwang',
  'Open.\n\nsecrets::\n- zugzwang',
  'Open. [secret:: zugzwang]',
];

it.each([
  ...PRIVATE,
  '---\ntitle: Fen %% zugzwang %%\n---\nOpen.',
  'Open. %% [^a] %%\n\n[^a]: zugzwang',
  '---\nsecret: zugzwang\n---\nOpen. `=this.secret`',
  'Open.\n\n<blockquote>&#91;!gm] zugzwang</blockquote>',
])('keeps nothing private of %j', (markdown) => {
  const { value } = parse(markdown);
  expect(JSON.stringify(value)).not.toContain('zugzwang');
  expect(inTheOpen(value).trim()).toBe('Open.');
});

it.each(PRIVATE)('shows the owner %j, marked', (markdown) => {
  const { value } = parse(markdown, true);
  expect(JSON.stringify(blocksOf(value).filter(({ kind }) => kind === 'private'))).toContain('zugzwang');
  expect(inTheOpen(value).trim()).toBe('Open.');
});

function expectFolded(markdown, warnings) {
  const { value, problems } = parse(`Open.\n\n${markdown}\n\nAfter.`);
  expect(inTheOpen(value)).toMatch(/^Open\. (Aside )?After\.$/);
  expect(JSON.stringify(blocksOf(value).filter(({ kind }) => kind === 'spoiler'))).toContain('zugzwang');
  expect(problems.map(({ severity }) => severity)).toEqual(Array(warnings).fill('warning'));
}

it.each([
  '> [!spoiler] Why\n\n> zugzwang',
  '> [spoiler]\n> zugzwang',
  '> ![spoiler]\n> zugzwang',
  '> **[!spoiler]**\n> zugzwang',
  '\t> [!spoiler]\n\t> zugzwang',
  '>\t\t[!spoiler]\n> zugzwang',
  '[!spoiler] Why\nzugzwang',
  '> [!spolier]\n> zugzwang',
  '> [!note|spoiler]\n> zugzwang',
  '> [!note] Aside\n> [!spoiler]\n> zugzwang',
  '> [!spoiler]\n- zugzwang',
  '```ad-spoilers\nzugzwang\n```',
])('takes %j for a spoiler, and warns', (markdown) => expectFolded(markdown, 1));

it.each([
  '> [!spoiler]+\n> a^[zugzwang]',
  '> [!spoiler]\n> a[^b]\n\n[^b]: zugzwang',
  '> [!spoiler]\n> a\n%% b %%\n> zugzwang',
  '- Aside\n\t> [!spoiler]\n\t> zugzwang',
  '```ad-spoiler\nzugzwang\n```',
  '<details><summary>Spoiler</summary>zugzwang</details>',
  '<div>\n> [!spoiler]\n> a <b>zugzwang</b>\n\n</div>',
])('keeps %j in its spoiler', (markdown) => expectFolded(markdown, 0));

it('refuses a file that is too deep, and names the line', () => {
  expect(parse(`Open.\n\n${'>'.repeat(5000)}`)).toMatchObject({ isRefused: true, problems: [{ line: 3 }] });
});
