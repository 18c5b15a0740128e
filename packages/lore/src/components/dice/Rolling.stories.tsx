import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, spyOn, userEvent, waitFor } from 'storybook/test';
import { buildArticle } from '../../core/article';
import type { Block, LoreDocument } from '../../core/tree';
import { FEN_DICE } from '../../testing/dice';
import { FEN, fenAtlas } from '../../testing/fenAtlas';
import { ArticleText } from '../article/ArticleText';
import { rollLog } from './rollLog';

const blocks: Block[] = [
  { type: 'paragraph', children: ['An eel bites for 2d6+3. Getting away is a choppy poling roll.'] },
  {
    type: 'table',
    align: ['center', 'left'],
    head: [['d6'], ['In the net']],
    rows: [
      [['1–3'], ['Weed']],
      [['4–5'], ['1d4 eels']],
      [['6'], ['A bishop’s boot']],
    ],
  },
];
const note: LoreDocument = { ...FEN, entries: [{ id: '', depth: 1, title: 'Eeling', aliases: [], blocks }] };

const meta = {
  title: 'Lore/Dice',
  component: ArticleText,
  args: { article: buildArticle(note, { ...fenAtlas, dice: FEN_DICE }) },
  beforeEach: () => void rollLog.set([]),
} satisfies Meta<typeof ArticleText>;

export default meta;
type Story = StoryObj<typeof meta>;

/** Presses a button, after which the dice show these faces. */
async function roll(name: string, ...faces: number[]) {
  const draws = spyOn(crypto, 'getRandomValues').mockImplementation(() => Uint32Array.of(faces.shift()! - 1));
  await userEvent.click(screen.getByRole('button', { name }));
  await waitFor(() => expect(faces).toEqual([]), { timeout: 10_000 });
  draws.mockRestore();
}

const announced = (words: string) => screen.findByText(words, { selector: '[aria-live] > *' });

export const AtRest: Story = {};

export const Formula: Story = {
  async play() {
    await roll('Roll 2d6+3', 4, 2);
    await announced('2d6+3: 9. Dice: 4 + 2 + 3.');
    await roll('Roll again', 6, 6);
    await userEvent.click(screen.getByRole('button', { name: 'Log' }));
    await expect(screen.getAllByRole('listitem').map((item) => item.textContent)).toEqual([
      '2d6+3 15 6 + 6 + 3',
      '2d6+3 9 4 + 2 + 3',
    ]);
    await userEvent.keyboard('{Escape}');
    await expect(screen.queryByRole('region', { name: 'Dice' })).toBeNull();
    await expect(screen.getByRole('button', { name: 'Roll 2d6+3' })).toHaveFocus();
  },
};

export const Table: Story = {
  async play() {
    await roll('Roll d6 on this table', 2);
    await announced('In the net (d6): 2. Weed');
    await roll('Roll again', 5);
    await expect(await screen.findByRole('row', { current: true, name: /eels/ })).toBeVisible();
  },
};

export const OwnRoll: Story = {
  async play() {
    await roll('Roll choppy poling roll', 5, 2, 1);
    await announced('Poling, choppy: 1 hit. Dice: dry 5, 2; wet 1. You drift. The eels stir.');
    await userEvent.click(screen.getByRole('button', { name: 'calm 1' }));
    await announced('Poling, calm: 1 hit. Dice: dry 5, 2; wet 1. You cross. The eels stir.');
    await expect(rollLog.get()).toHaveLength(1);
    await roll('Wade', 4, 3);
    await expect(screen.getByRole('button', { name: 'Wade' })).toHaveAttribute('aria-disabled', 'true');
    await userEvent.click(screen.getByRole('button', { name: 'wet: one more' }));
    await roll('Roll again', 6, 6, 4, 4);
    await announced('Poling, calm: 4 hits. Dice: dry 6, 6; wet 4, 4. You glide.');
    await userEvent.click(screen.getByRole('button', { name: 'wet: one less' }));
  },
};
