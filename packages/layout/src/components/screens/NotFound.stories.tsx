import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { NotFound } from './NotFound';

const meta = { title: 'Layout/NotFound', component: NotFound, args: { homeHref: '#/' } } satisfies Meta<
  typeof NotFound
>;
export default meta;

export const AtRest: StoryObj<typeof meta> = {};

export const WayHome: StoryObj<typeof meta> = {
  async play({ canvas }) {
    await expect(canvas.getByRole('link', { name: 'Go to the home page' })).toHaveAttribute('href', '#/');
  },
};

export const Offline: StoryObj<typeof meta> = { args: { isOffline: true } };
