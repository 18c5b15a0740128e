import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, spyOn, userEvent } from 'storybook/test';
import { allIngredients, type Recipe } from '../../core/recipe';
import { withRecipe, type ListedRecipe } from '../../core/shopping/list';
import { shoppingStore } from '../../stores/shopping';
import { LAZILY, press } from '../../testing/press';
import { dal, emptyStores, gratin } from '../../testing/recipes';
import { ShoppingList } from './ShoppingList';

function list(recipe: Recipe, more?: Partial<ListedRecipe>): void {
  const { title, serves } = recipe;
  const listed = { title, serves, href: `#${title}`, factor: 1, lines: allIngredients(recipe), ...more };
  shoppingStore.set(withRecipe(shoppingStore.get(), listed));
}

export default {
  title: 'Recipes/ShoppingList',
  component: ShoppingList,
  args: { indexHref: '#recipes', mealPlanHref: '#plan' },
  beforeEach() {
    emptyStores();
    list(dal, { factor: 2 });
    list(gratin);
  },
} satisfies Meta<typeof ShoppingList>;

type Story = StoryObj<typeof ShoppingList>;

const item = (name: RegExp) => screen.findByRole('checkbox', { name }, LAZILY);
const type = (text: string) => userEvent.type(screen.getByLabelText('Something else'), `${text}{Enter}`);

export const AtRest: Story = {};

export const TwoRecipes: Story = {
  async play() {
    await userEvent.click(await item(/^5 cloves garlic/));
    await expect(screen.getByText('7 of 8 still to buy')).toBeVisible();
    await press('Hide ticked');
    await expect(screen.queryByRole('checkbox', { name: /garlic/ })).toBeNull();
  },
};

export const WithSomethingElse: Story = {
  async play() {
    await type('1 leek');
    await expect(await item(/^3 leeks/)).toBeVisible();
    await press(/^Details.*leeks/);
    await press('Remove what I added');
    await expect(await item(/^2 leeks/)).toBeVisible();
  },
};

export const MovedToAnotherAisle: Story = {
  async play() {
    await press(/^Details.*cream/);
    await userEvent.selectOptions(await screen.findByLabelText('Aisle', {}, LAZILY), 'Frozen');
    await press('Move');
    await expect(screen.getByRole('heading', { name: 'Frozen' })).toBeVisible();
  },
};

export const ClearedByMistake: Story = {
  async play() {
    await press('Clear list');
    await expect(screen.queryByRole('checkbox')).toBeNull();
    shoppingStore.set({ ...shoppingStore.get(), extras: ['soap'] });
    await press('Undo');
    await expect(await item(/^300g .*lentils/)).toBeVisible();
    await expect(await item(/^soap/)).toBeVisible();
  },
};

export const TicksLeaveWithTheirRecipe: Story = {
  async play() {
    await userEvent.click(await item(/^300g red lentils/));
    await press(`Remove ${dal.title}`);
    list(dal, { factor: 2 });
    await expect(await item(/^300g red lentils/)).not.toBeChecked();
  },
};

export const WithARecipeAsAnIngredient: Story = {
  beforeEach() {
    const linked = [{ at: 0, href: '#pesto', title: 'Pesto', lines: ['50g basil'] }];
    list(gratin, { lines: ['2 tbsp pesto'], linked });
  },
  async play() {
    await expect(await item(/^50g basil/)).toBeVisible();
    await userEvent.click(await item(/^Make the Pesto One batch/));
    await expect(await item(/^Pesto 2 tbsp needed/)).toBeVisible();
  },
};

export const DamagedLink: Story = {
  args: { hash: 'list=eJyrVipL' },
  async play() {
    await expect(await screen.findByRole('alert', {}, LAZILY)).toHaveTextContent(/damaged/);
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
