import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, userEvent } from 'storybook/test';
import { sidebar } from '../../testing/samples';
import { Sidebar } from './Sidebar';

const meta = { title: 'Layout/Sidebar', component: Sidebar, args: sidebar } satisfies Meta<typeof Sidebar>;
export default meta;
type Story = StoryObj<typeof meta>;

export const AtRest: Story = {};

export const GroupsClosed: Story = {
  async play({ canvas }) {
    await expect(canvas.getByRole('link', { name: 'Recipes' })).toBeVisible();
    await expect(canvas.getByText('Commander')).not.toBeVisible();
  },
};

export const CurrentPageInAGroup: Story = {
  args: { currentHref: '#/Magic/Modern' },
  async play({ canvas }) {
    await userEvent.click(canvas.getByText('Magic Decks'));
    await expect(canvas.getByRole('link', { current: 'page' })).toHaveTextContent('Modern');
  },
};

export const BeneathALink: Story = {
  args: { currentHref: '#/Recipes/Samosas' },
  async play({ canvas }) {
    await expect(canvas.getByRole('link', { name: 'Recipes' })).toHaveAttribute('aria-current', 'true');
  },
};

export const LinkToAFile: Story = {
  async play({ canvas }) {
    await userEvent.click(canvas.getByText('TTRPG Info'));
    await expect(canvas.getByRole('link', { name: /Character Sheet/ })).toHaveAttribute('target', '_blank');
  },
};
