import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, userEvent } from 'storybook/test';
import { SearchButton } from './SearchButton';

export default {
  title: 'Layout/SearchButton',
  component: SearchButton,
  args: { onOpen: fn() },
} satisfies Meta<typeof SearchButton>;

type Story = StoryObj<typeof SearchButton>;

export const AtRest: Story = {};

export const OpenedByPressOrKey: Story = {
  async play({ canvas, args }) {
    await userEvent.click(canvas.getByRole('button'));
    await userEvent.keyboard('{Control>}k{/Control}');
    await expect(args.onOpen).toHaveBeenCalledTimes(2);
  },
};
