import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, spyOn, userEvent } from 'storybook/test';
import { allIngredients } from '../../core/recipe';
import { listRecipe } from '../../stores/shopping';
import { dal, emptyStores, gratin } from '../../testing/recipes';
import { ShoppingList } from './ShoppingList';

export default {
  title: 'Recipes/ShoppingList',
  component: ShoppingList,
  args: { indexHref: '#recipes' },
  beforeEach() {
    emptyStores();
    listRecipe({ title: dal.title, serves: dal.serves, href: '#dal', factor: 2, lines: allIngredients(dal) });
    listRecipe({
      title: gratin.title,
      serves: gratin.serves,
      href: '#gratin',
      factor: 1,
      lines: allIngredients(gratin),
    });
  },
} satisfies Meta<typeof ShoppingList>;

type Story = StoryObj<typeof ShoppingList>;

const item = (name: RegExp) => screen.getByRole('checkbox', { name });
const press = (name: string) => userEvent.click(screen.getByRole('button', { name }));

export const AtRest: Story = {};

export const TwoRecipes: Story = {
  async play() {
    await userEvent.click(item(/^5 cloves garlic/));
    await expect(screen.getByRole('status')).toHaveTextContent('7 of 8 still to buy');
  },
};

export const WithSomethingElse: Story = {
  async play() {
    await userEvent.type(screen.getByLabelText('Something else'), '1 leek{Enter}');
    await expect(item(/^3 leeks/)).toBeVisible();
  },
};

export const ClearedByMistake: Story = {
  async play() {
    await press('Clear list');
    await expect(screen.queryByRole('checkbox')).toBeNull();
    await press('Undo');
    await expect(item(/^300g red lentils/)).toBeVisible();
  },
};

export const TicksLeaveWithTheirRecipe: Story = {
  async play() {
    await userEvent.click(item(/^300g red lentils/));
    await press(`Remove ${dal.title}`);
    listRecipe({ title: dal.title, href: '#dal', factor: 2, lines: allIngredients(dal) });
    await expect(await screen.findByRole('checkbox', { name: /^300g red lentils/ })).not.toBeChecked();
  },
};

export const ClipboardRefused: Story = {
  async play() {
    spyOn(navigator.clipboard, 'writeText').mockRejectedValueOnce(new Error('Not allowed'));
    await press('Copy');
    await expect(await screen.findByLabelText('The list as text')).toHaveDisplayValue(/- 2 leeks/);
  },
};

export const Empty: Story = {
  beforeEach: emptyStores,
  async play() {
    await expect(screen.getByRole('heading', { name: 'Nothing to buy yet' })).toBeVisible();
  },
};
