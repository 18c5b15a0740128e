import { expect, test } from 'vitest';
import { embedCode } from './embedCode';
import { parseDecklist } from './parseDecklist';

const scriptSrc = 'https://example.org/embed/mtg-deck.js';
const cardsOf = (text) => parseDecklist(text).entries.map(({ line, ...entry }) => entry);

test('the list inside reads back with its boards and printings, and has no blank line', () => {
  const list =
    'Commander\n1 Krenko, Mob Boss\n\nDeck\n4 Shock (M21) 159\n1 Opt (XLN)\n\nSideboard\n2 Negate\n\nMaybeboard\n1 Ponder';
  const code = embedCode(parseDecklist(list).entries, { scriptSrc });
  expect(code).not.toContain('\n\n');
  expect(cardsOf(/<pre>(.*)<\/pre>/s.exec(code)[1])).toEqual(cardsOf(list));
});

test('names stay text', () => {
  const entries = [{ quantity: 1, name: '</pre><img src=x> & Co', board: 'main' }];
  const code = embedCode(entries, { scriptSrc, title: '"><script>\n\nx', isCube: true });
  expect(code).toContain('<mtg-deck name="&quot;&gt;&lt;script&gt; x" cube>');
  expect(code).toContain('1 &lt;/pre&gt;&lt;img src=x&gt; &amp; Co');
});
