import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { hillsIn } from '../../testing/samples';
import { Home } from './Home';

const meta = {
  title: 'Layout/Home',
  component: Home,
  args: {
    heading: 'Hello welcome to my new website',
    introduction: 'Something to cook, something to shuffle and somewhere to set the next campaign.',
    tiles: [
      { title: 'Recipes', text: 'Dinners that scale.', href: '#/Recipes', picture: hillsIn('#8a3414') },
      {
        title: 'Magic Decks',
        text: 'Curves, odds and sample hands.',
        href: '#/Magic',
        picture: hillsIn('#4a3a94'),
      },
      {
        title: 'The Illustrated Atlas of the Northern Coast',
        text: 'A large PDF.',
        href: '#/Atlas.pdf',
        opensNewTab: true,
        picture: hillsIn('#1b5a4c'),
      },
    ],
  },
} satisfies Meta<typeof Home>;
export default meta;
type Story = StoryObj<typeof meta>;

export const AtRest: Story = {};

export const Tiles: Story = {
  async play({ canvas }) {
    await expect(canvas.getAllByRole('link').map((link) => link.getAttribute('target'))).toEqual([
      null,
      null,
      '_blank',
    ]);
  },
};

export const NoTilesYet: Story = {
  args: { tiles: [], introduction: undefined },
  async play({ canvas }) {
    await expect(canvas.getByRole('heading')).toHaveTextContent('Hello welcome to my new website');
  },
};
