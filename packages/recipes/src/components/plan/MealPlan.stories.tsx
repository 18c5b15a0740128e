import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent, waitFor, within } from 'storybook/test';
import { NO_FILTERS } from '../../core/browse/filters';
import { recipeKeywords, summariseRecipe } from '../../core/browse/summary';
import { allIngredients } from '../../core/recipe';
import { planStore } from '../../stores/plan';
import { LAZILY, press } from '../../testing/press';
import { bowl, dal, emptyStores, gratin } from '../../testing/recipes';
import type { Cookbook } from './cookbook';
import { MealPlan } from './MealPlan';

const recipes = Object.entries({ '#dal': dal, '#gratin': gratin });
const summaries = recipes.map(([href, recipe]) => ({
  ...summariseRecipe(recipe, href, bowl),
  lines: allIngredients(recipe),
}));
const cookbook: Cookbook = {
  loadRecipe: async (href) => summaries.find((summary) => summary.href === href),
  loadSummaries: async () => summaries,
  loadKeywords: async () =>
    Object.fromEntries(recipes.map(([href, recipe]) => [href, recipeKeywords(recipe)])),
};

const monday = { id: 'a', day: '2026-03-23', title: dal.title, href: '#dal', serves: '2', factor: 2 };

export default {
  title: 'Recipes/MealPlan',
  component: MealPlan,
  args: { cookbook, from: monday.day, indexHref: '#recipes', shoppingListHref: '#list' },
  beforeEach() {
    emptyStores();
    const leftovers = { ...monday, id: 'b', day: '2026-03-24', isLeftovers: true };
    planStore.set({
      meals: [monday, leftovers, { id: 'c', day: '2026-03-27', title: 'Eating out', factor: 1 }],
    });
  },
} satisfies Meta<typeof MealPlan>;

type Story = StoryObj<typeof MealPlan>;

const day = (name: string) => within(screen.getByRole('region', { name: new RegExp(`^${name}`) }));
const closed = () => waitFor(() => expect(screen.queryByRole('dialog')).toBeNull(), LAZILY);

export const AtRest: Story = {};

export const MovedByKeyboard: Story = {
  async play() {
    screen.getByRole('button', { name: 'Move Eating out' }).focus();
    await userEvent.keyboard('{ArrowUp}{ArrowLeft}');
    await expect(day('Wednesday').getByRole('button', { name: 'Move Eating out' })).toHaveFocus();
    await press('Undo');
    await expect(day('Thursday').getByText('Eating out')).toBeVisible();
  },
};

export const ChangingAMeal: Story = {
  async play() {
    await press(/^Serves 4/);
    await screen.findByRole('dialog', {}, LAZILY);
    await press('More servings');
    await press(/^Sunday/);
    await closed();
    await expect(day('Sunday').getByRole('button', { name: /^Serves 5/ })).toBeVisible();
  },
};

export const PickingARecipe: Story = {
  async play() {
    await press(/^Add to Saturday/);
    await userEvent.type(await screen.findByRole('searchbox', {}, LAZILY), 'leek');
    await press(/^Leek and Potato/);
    await closed();
    await expect(day('Saturday').getByRole('link', { name: gratin.title })).toBeVisible();
  },
};

export const FilledFromAFilter: Story = {
  args: { filters: { ...NO_FILTERS, text: 'leek' } },
  async play() {
    await press('Fill empty days');
    await expect(await screen.findByText(/^Filled 1 day.*no other meal/, {}, LAZILY)).toBeVisible();
    await expect(day('Wednesday').getByRole('link', { name: gratin.title })).toBeVisible();
  },
};

export const RecipesMovedAndRemoved: Story = {
  beforeEach() {
    planStore.set({
      meals: [
        { ...monday, href: '#old' },
        { ...monday, id: 'b', title: 'Pie', href: '#pie' },
      ],
    });
  },
  async play() {
    await expect(await screen.findByText('No longer on this site')).toBeVisible();
    await waitFor(() =>
      expect(screen.getByRole('link', { name: dal.title })).toHaveAttribute('href', '#dal?scale=2'),
    );
  },
};

export const RecipesNotLoaded: Story = {
  args: { cookbook: { ...cookbook, loadRecipe: () => Promise.reject(new Error('Offline')) } },
  async play() {
    await expect(await screen.findByRole('alert')).toHaveTextContent('could not be loaded');
    await expect(screen.getByRole('button', { name: 'Make shopping list' })).toBeDisabled();
  },
};
