import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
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
