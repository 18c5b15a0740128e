import { expect, it } from 'vitest';
import { publicText, summarise } from '../../core/plainText';
import { blocksOf, linksIn, picturesOf, spotsOf } from '../../core/walk';
import { documentsOf } from '../../testing/documents';
import { expandEmbeds } from './embeds';

function expand(files) {
  const documents = documentsOf(files);
  const problems = expandEmbeds(documents, (target) => {
    const [name, heading] = target.split('#');
    const document = documents.find((each) => each.name === name);
    const spots = document ? spotsOf(document) : [];
    return spots.find(({ entry }) => entry.title === heading) ?? spots[0];
  });
  const [page] = documents;
  return { page, text: publicText(page.entries[0]), problems };
}

const HARBOUR = `Boats.[^a] ^boats

##### Small print
Fees.

# Quay
Stone. %% zugzwang %%

## Crane
- Rope ^rope
  - Tar
- Chain

> [!spoiler]
> Smugglers. ^hush

# Town
**4 AF:** Built by [[Marn]]. ![[town.png|20]]

[^a]: Nine.`;

it.each([
  ['Harbour#Quay', 'Stone. Crane Rope Tar Chain'],
  ['Harbour#Small print', 'Fees.'],
  ['Harbour#^boats', 'Boats. Nine.'],
  ['Harbour#^rope', 'Rope Tar'],
  ['Harbour#^hush', ''],
  ['Harbour#Nowhere', ''],
  ['Harbour', 'Boats. Small print Fees. Nine. Quay Stone. Crane Rope Tar Chain Town 4 AF: Built by Marn. '],
])('embeds %s', (target, expected) => {
  const { page, text } = expand({ Page: `![[${target}]]`, Harbour: HARBOUR });
  expect(text).toBe(expected);
  expect(JSON.stringify(page)).not.toContain('zugzwang');
});

it('keeps a block from a spoiler in a spoiler', () => {
  const { page } = expand({ Page: '![[Harbour#^hush]]', Harbour: HARBOUR });
  expect(page.entries[0].blocks[0].blocks).toMatchObject([
    { kind: 'spoiler', blocks: [{ children: ['Smugglers.'] }] },
  ]);
});

it('says where embedded links and pictures were written, and repeats no id or event', () => {
  const { page } = expand({ Page: '![[Harbour]]\n\n![[Harbour]]', Harbour: HARBOUR });
  const from = 'lore/Harbour.md';
  expect(linksIn(blocksOf(page)).find(({ target }) => target === 'Marn')).toMatchObject({ from });
  expect(picturesOf(page)).toMatchObject([{ from }, { from }]);
  expect(blocksOf(page).filter(({ type, anchor }) => type === 'event' || anchor)).toEqual([]);
  expect(new Set(blocksOf(page).flatMap(({ notes = [] }) => notes.map(({ id }) => id))).size).toBe(2);
  expect(summarise({ document: page, entry: page.entries[0] })).toBe('Boats.');
});

it.each([
  [{ A: 'a\n\n![[A]]' }, 'a'],
  [{ A: 'a\n\n![[B]]', B: 'b\n\n![[A]]' }, 'a b'],
])('refuses the circle in %j', (files, expected) => {
  const { text, problems } = expand(files);
  expect(text).toBe(expected);
  expect(problems[0]).toMatchObject({
    path: 'lore/A.md',
    line: 3,
    message: expect.stringContaining('circle'),
  });
});

it('lets a note embed another part of itself', () => {
  expect(expand({ A: '![[A#B]]\n\n## B\nb' })).toMatchObject({ text: 'b', problems: [] });
});

it('stops notes that each embed the next many times', () => {
  const files = Object.fromEntries([0, 1, 2, 3, 4, 5].map((n) => [n, `![[${n + 1}]]\n\n`.repeat(20)]));
  const { page, problems } = expand(files);
  expect(JSON.stringify(page).length).toBeLessThan(4_000_000);
  expect(problems[0].message).toContain('too large');
});
