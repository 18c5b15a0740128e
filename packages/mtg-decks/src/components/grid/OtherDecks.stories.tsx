import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, userEvent } from 'storybook/test';
import { OtherDecks } from './OtherDecks';

export default {
  title: 'Decks/OtherDecks',
  component: OtherDecks,
  args: {
    name: 'Shock',
    index: {
      decks: [
        { name: 'Goblin Stampede', href: '#red' },
        { name: 'Izzet Tempo', href: '#izzet' },
      ],
      cards: [
        ['Shock', [0, 1]],
        ['Opt', [1]],
      ],
    },
  },
} satisfies Meta<typeof OtherDecks>;

type Story = StoryObj<typeof OtherDecks>;

export const AtRest: Story = {};

export const PlayedNowhereElse: Story = {
  args: { name: 'Sol Ring' },
  async play({ canvas }) {
    await expect(canvas.getByText(/No other deck here plays it/)).toBeVisible();
  },
};

export const FetchedOnUnfolding: Story = {
  args: {
    index: { decks: [], cards: [['Shock', [], 5]] },
    ownHref: '#A',
    loadIndex: fn(async () => ({
      decks: [...'ABCDEF'].map((letter) => ({ name: `Deck ${letter}`, href: `#${letter}` })),
      cards: [['Shock', [0, 1, 2, 3, 4, 5]] satisfies [string, number[]]],
    })),
  },
  async play({ canvas, args }) {
    await expect(args.loadIndex).not.toHaveBeenCalled();
    await userEvent.click(canvas.getByText('Also in 5 other decks'));
    await expect(await canvas.findAllByRole('link')).toHaveLength(5);
  },
};
