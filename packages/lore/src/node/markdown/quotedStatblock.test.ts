import { expect, it } from 'vitest';
import { parseDocument } from './parseDocument';

const quoted = (...lines) =>
  parseDocument(lines.map((line) => `> ${line}`).join('\n'), { path: 'Note.md' }).value.entries[0].blocks;

it('reads a quoted creature as a stat block', () => {
  const [block] = quoted(
    '## Pike',
    '___',
    '- **Armor Class** 12',
    '- **Hit Points** 9',
    '- **Speed** 0 ft.',
    '___',
  );
  expect(block).toMatchObject({ kind: 'statblock', title: 'Pike', blocks: [{ type: 'facts' }] });
  expect(block.blocks[0].facts.map(({ label }) => label)).toEqual(['Armor Class', 'Hit Points', 'Speed']);
});

it('leaves any other quotation with a heading', () => {
  expect(quoted('## Pike', '- **Beware** of it')).toMatchObject([{ kind: 'quote' }]);
});
