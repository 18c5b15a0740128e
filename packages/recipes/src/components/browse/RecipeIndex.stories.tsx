import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, screen, userEvent, waitFor } from 'storybook/test';
import { recipeKeywords, summariseRecipe } from '../../core';
import { bowl, dal, emptyStores, gratin, pasted } from '../../testing/recipes';
import { RecipeIndex } from './RecipeIndex';

const keywords = {
  '#dal': recipeKeywords(dal),
  '#gratin': recipeKeywords(gratin),
  '#soup': recipeKeywords(pasted),
};

export default {
  title: 'Recipes/RecipeIndex',
  component: RecipeIndex,
  beforeEach: emptyStores,
  args: {
    recipes: [
      summariseRecipe(dal, '#dal', bowl),
      summariseRecipe(gratin, '#gratin'),
      summariseRecipe(pasted, '#soup'),
    ],
    loadKeywords: async () => keywords,
    shoppingListHref: '#list',
  },
} satisfies Meta<typeof RecipeIndex>;

type Story = StoryObj<typeof RecipeIndex>;

const titles = () => screen.queryAllByRole('heading', { level: 2 }).map(({ textContent }) => textContent);

export const AtRest: Story = {};

export const WithAndWithoutPictures: Story = {
  async play() {
    await expect(screen.getByRole('link', { name: /View Recipe.*Weeknight Dal/ })).toHaveAttribute(
      'href',
      '#dal',
    );
    await expect(screen.getByRole('status')).toHaveTextContent('3 recipes');
    await expect(screen.queryByLabelText('Category')).toBeNull();
  },
};

export const FreeFromMilk: Story = {
  async play() {
    await userEvent.click(screen.getByRole('checkbox', { name: 'Milk' }));
    await waitFor(() => expect(titles()).toEqual([dal.title]));
    await expect(screen.getByRole('status')).toHaveTextContent(
      '1 recipe with no allergen information left out',
    );
  },
};

export const InCategories: Story = {
  args: {
    recipes: [
      { ...summariseRecipe(dal, '#dal', bowl), category: 'Mains/Pulses' },
      { ...summariseRecipe(gratin, '#gratin'), category: 'Mains' },
      { ...summariseRecipe(pasted, '#soup'), category: 'Soups' },
    ],
  },
  async play() {
    await userEvent.selectOptions(screen.getByLabelText('Category'), 'Mains');
    await waitFor(() => expect(titles()).toEqual([dal.title, gratin.title]));
    await userEvent.selectOptions(screen.getByLabelText('Category'), 'Mains/Pulses');
    await waitFor(() => expect(titles()).toEqual([dal.title]));
  },
};

export const WhatIHaveIn: Story = {
  async play() {
    await userEvent.type(screen.getByLabelText('What I have in'), 'leek, garlic');
    await waitFor(() => expect(titles()).toEqual([gratin.title, dal.title, pasted.title]));
    await expect(await screen.findByText('Needs potatoes, double cream.')).toBeVisible();
  },
};

export const NothingMatches: Story = {
  async play() {
    await userEvent.type(screen.getByLabelText('Find a recipe'), 'trifle');
    await waitFor(() => expect(screen.getByRole('status')).toHaveTextContent('No recipes match'));
    await expect(screen.getByRole('button', { name: 'Clear filters' })).toBeVisible();
  },
};

export const IngredientsFailToLoad: Story = {
  args: { loadKeywords: () => Promise.reject(new Error('Offline')) },
  async play() {
    await userEvent.type(screen.getByLabelText('Find a recipe'), 'dal');
    await expect(await screen.findByRole('button', { name: 'Retry' })).toBeVisible();
    await waitFor(() => expect(titles()).toEqual([dal.title]));
  },
};

export const Empty: Story = {
  args: { recipes: [] },
  async play() {
    await expect(screen.getByText('There are no recipes yet.')).toBeVisible();
  },
};

export const ChoicesThatCannotMatch: Story = {
  async play() {
    await expect(screen.queryByRole('option', { name: /^15 min/ })).toBeNull();
    await userEvent.type(screen.getByLabelText('Find a recipe'), 'gratin');
    await waitFor(() => expect(screen.getByRole('option', { name: 'Vegan' })).toBeDisabled());
    await expect(screen.getByRole('checkbox', { name: 'Milk' })).toBeDisabled();
  },
};

export const MoreThanAreDrawnAtOnce: Story = {
  args: {
    recipes: Array.from({ length: 130 }, (_, index) => ({ title: `Dal ${index + 1}`, href: `#${index}` })),
  },
  render: function Revisited(args) {
    const [visitId] = useState(() => String(Math.random()));
    const [visits, setVisits] = useState(0);
    return (
      <>
        <button onClick={() => setVisits(visits + 1)}>Leave and come back</button>
        <RecipeIndex {...args} key={visits} visitId={visitId} />
      </>
    );
  },
  async play() {
    await expect(screen.getByText('130 recipes.')).toBeVisible();
    screen.getByText('Dal 60').scrollIntoView();
    const top = () => screen.getByText('Dal 91').getBoundingClientRect().top;
    (await screen.findByText('Dal 91')).scrollIntoView({ block: 'center' });
    const before = screen.getByText('Dal 91');
    screen.getByText('Leave and come back').click();
    await waitFor(() => expect(before).not.toBeInTheDocument());
    await waitFor(() => expect(top() > 0 && top() < innerHeight).toBe(true));
  },
};
