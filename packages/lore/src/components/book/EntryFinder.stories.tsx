import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from 'storybook/test';
import { FEN_ENTRIES } from '../../testing/fenEntries';
import { EntryFinder } from './EntryFinder';

const meta = {
  title: 'Lore/EntryFinder',
  component: EntryFinder,
  args: { entries: FEN_ENTRIES, onQueryChange: fn() },
} satisfies Meta<typeof EntryFinder>;

export default meta;
type Story = StoryObj<typeof meta>;

export const AtRest: Story = {};

export const Narrowed: Story = {
  args: { query: 'in=Spells' },
  async play({ args }) {
    await userEvent.selectOptions(screen.getByLabelText('Class'), 'Wizard (2)');
    await expect(screen.getByRole('status')).toHaveTextContent('2 of 6 entries');
    await expect(args.onQueryChange).toHaveBeenLastCalledWith('in=Spells&class=wizard');
    await userEvent.selectOptions(screen.getByLabelText('Chapter'), 'Creatures (3)');
    await expect(args.onQueryChange).toHaveBeenLastCalledWith('in=creatures');
  },
};

export const Long: Story = {
  args: {
    entries: Array.from({ length: 101 }, (_, index) => ({
      title: `Eel ${index + 1}`,
      href: `#${index}`,
      chapter: 'Eels',
      facts: [],
    })),
  },
  async play({ args }) {
    await expect(screen.queryByText('Eel 101')).toBeNull();
    await userEvent.click(screen.getByText('Show more (1)'));
    await expect(screen.getByText('Eel 101')).toBeVisible();
    await expect(args.onQueryChange).toHaveBeenLastCalledWith('show=200');
  },
};

export const NothingMatches: Story = {
  args: { query: 'q=dragon' },
  async play() {
    await expect(screen.getByRole('status')).toHaveTextContent('No entry matches.');
    await userEvent.click(screen.getByRole('button', { name: 'Show all' }));
    await expect(screen.getAllByRole('link')).toHaveLength(6);
  },
};
