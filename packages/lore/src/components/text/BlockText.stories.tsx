import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { CALLOUT_LOOKS } from '../../core/calloutLooks';
import type { Block, Inline, Look } from '../../core/tree';
import { BlockText } from './BlockText';
import { Paper } from './looks';

const paragraph = (...children: Inline[]): Block => ({ type: 'paragraph', children });
const letter = (name: string, text: string) => ({ name, attributes: {}, children: [text] });

const NOTE: Block[] = [
  paragraph(
    'The toll is ',
    { type: 'highlight', children: ['two eels'] },
    { type: 'footnoteMark', id: 'note.1', number: 1, isFirst: true },
    ', and rises as ',
    {
      type: 'maths',
      text: 'n^2',
      isDisplay: false,
      elements: [{ name: 'msup', attributes: {}, children: [letter('mi', 'n'), letter('mn', '2')] }],
    },
    ' with the boats. ',
    { type: 'tag', name: 'ferries' },
  ),
  {
    type: 'list',
    items: [
      [paragraph({ type: 'task', isDone: true }, 'Pay the ferryman')],
      [paragraph({ type: 'task', isDone: false }, 'Count the eels')],
    ],
  },
  {
    type: 'embed',
    target: 'Ferry',
    line: 1,
    children: ['The Ferry'],
    blocks: [paragraph('It leaves at dawn.')],
  },
  { type: 'callout', kind: 'private', title: '', blocks: [paragraph('The ferryman is the king.')] },
  { type: 'footnotes', notes: [{ id: 'note.1', number: 1, blocks: [paragraph('Smoked, for choice.')] }] },
];

const meta = {
  title: 'Lore/Text',
  component: BlockText,
  args: { blocks: NOTE },
  decorators: (Story) => (
    <Paper>
      <Story />
    </Paper>
  ),
} satisfies Meta<typeof BlockText>;

export default meta;
type Story = StoryObj<typeof meta>;

export const AtRest: Story = {};

export const Callouts: Story = {
  args: {
    blocks: (Object.keys(CALLOUT_LOOKS) as Look[]).map((look) => ({
      type: 'callout',
      kind: 'note',
      look,
      title: look,
      blocks: [paragraph('The causeway floods at dusk.')],
    })),
  },
};

export const Unfolding: Story = {
  args: {
    blocks: [
      {
        type: 'callout',
        kind: 'note',
        look: 'tip',
        fold: 'closed',
        title: 'Tides',
        blocks: [paragraph('Twice a day.')],
      },
    ],
  },
  async play({ canvas, userEvent }) {
    await expect(canvas.getByText('Twice a day.')).not.toBeVisible();
    await userEvent.click(canvas.getByText('Tides'));
    await expect(canvas.getByText('Twice a day.')).toBeVisible();
  },
};
