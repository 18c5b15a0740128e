import { PageTitle } from '@site/primitives';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, userEvent } from 'storybook/test';
import { sidebar } from '../../testing/samples';
import { SearchButton } from '../search/SearchButton';
import { Shell } from './Shell';

const meta = {
  title: 'Layout/Shell',
  component: Shell,
  parameters: { layout: 'fullscreen' },
  args: {
    siteTitle: 'Ladle & Lore',
    homeHref: '#/',
    sidebar,
    currentHref: '#/Recipes',
    hobby: 'recipes',
    actions: <SearchButton onOpen={fn()} />,
    children: <PageTitle>Recipes</PageTitle>,
  },
} satisfies Meta<typeof Shell>;
export default meta;
type Story = StoryObj<typeof meta>;

export const AtRest: Story = {};

export const Wide: Story = {
  async play({ canvas }) {
    await userEvent.tab();
    await expect(canvas.getByRole('link', { name: 'Skip to content' })).toHaveFocus();
    await userEvent.keyboard('{Enter}');
    await expect(canvas.getByRole('main')).toHaveFocus();
  },
};

export const DrawerOnAPhone: Story = {
  globals: { viewport: { value: 'mobile1' } },
  async play({ canvas }) {
    await expect(canvas.getByText('Things to Do')).not.toBeVisible();
    await userEvent.click(canvas.getByText('Menu'));
    await expect(canvas.getByText('Things to Do')).toBeVisible();
    await userEvent.keyboard('{Escape}');
    await expect(canvas.getByText('Things to Do')).not.toBeVisible();

    await userEvent.click(canvas.getByText('Menu'));
    canvas.getByRole('main').focus();
    await expect(canvas.getByText('Things to Do')).not.toBeVisible();
  },
};
