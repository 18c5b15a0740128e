import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent, waitFor, within } from 'storybook/test';
import { bowl, dal, emptyStores, pasted } from '../../testing/recipes';
import { RunningTimers } from '../timers/RunningTimers';
import { RecipePage } from './RecipePage';

export default {
  title: 'Recipes/RecipePage',
  component: RecipePage,
  beforeEach: emptyStores,
  args: { recipe: dal, href: '#dal', picture: bowl, indexHref: '#recipes', shoppingListHref: '#list' },
  render: (args) => (
    <>
      <RecipePage {...args} />
      <RunningTimers />
    </>
  ),
} satisfies Meta<typeof RecipePage>;

type Story = StoryObj<typeof RecipePage>;

const ingredient = (name: string | RegExp) => screen.getByRole('checkbox', { name });
const press = (name: string | RegExp) => userEvent.click(screen.getByRole('button', { name }));

export const AtRest: Story = {};

export const AsWritten: Story = {
  async play() {
    await userEvent.click(ingredient('150g red lentils'));
    await expect(ingredient('150g red lentils')).toBeChecked();
  },
};

export const ScaledByServings: Story = {
  async play() {
    await press('More servings');
    await expect(ingredient('1½ garlic cloves, sliced')).toBeVisible();
    await expect(screen.getByText('Serves').parentElement).toHaveTextContent('Serves 3');
  },
};

export const ScaledByWhatIHave: Story = {
  async play() {
    await userEvent.click(screen.getByText('Scale by what you have'));
    const amount = await screen.findByLabelText('I have (g)');
    await userEvent.clear(amount);
    await userEvent.type(amount, '100');
    await expect(ingredient('400ml water')).toBeVisible();
  },
};

export const UsMeasures: Story = {
  async play() {
    await userEvent.click(screen.getByRole('radio', { name: 'US' }));
    await expect(ingredient('2½ cups water')).toBeVisible();
    await expect(screen.getByText('340°F')).toBeVisible();
  },
};

export const PastedFromElsewhere: Story = {
  args: { recipe: pasted, picture: undefined, scale: 2 },
  async play() {
    await expect(screen.getByText('Makes').parentElement).toHaveTextContent('Makes 3 litres');
    await expect(ingredient('11/2 cups stock (not scaled)')).toBeVisible();
    await expect(screen.getByText('2 cups')).toBeVisible();
    await expect(screen.getByRole('link', { name: 'Picture: The soup' })).toBeVisible();
    await expect(screen.getByRole('cell', { name: '120 kcal' })).toBeVisible();
  },
};

async function openCookMode() {
  await press('Cook mode');
  return within(await screen.findByRole('dialog', { name: dal.title }));
}

export const CookMode: Story = {
  args: { scale: 3 },
  async play() {
    await expect(ingredient('450g red lentils')).toBeVisible();
    const dialog = await openCookMode();
    const needs = dialog.getByRole('heading', { name: 'For this step' }).nextElementSibling;
    await expect(needs).toHaveTextContent('450g red lentils');
    await expect(needs).toHaveTextContent('3 tbsp oil (of 6 tbsp in all)');
  },
};

export const TimerEndsInCookMode: Story = {
  async play() {
    const dialog = await openCookMode();
    await userEvent.keyboard('{ArrowRight}');
    await userEvent.click(await dialog.findByRole('button', { name: '1 second' }));
    await waitFor(() =>
      expect(dialog.getByRole('alert')).toHaveTextContent('Time is up: Weeknight Dal, Fry, step 2'),
    );
    await expect(screen.getAllByLabelText('Timers')).toHaveLength(1);
  },
};

export const WithNoMethod: Story = {
  args: { recipe: { ...dal, steps: [], stepExtras: {} } },
  async play() {
    await expect(ingredient('150g red lentils')).toBeVisible();
    await expect(screen.queryByText(/^(Method|Cook mode)$/)).toBeNull();
  },
};

export const WithNoIngredients: Story = {
  args: { recipe: { ...dal, groups: [] } },
  async play() {
    await expect(screen.queryByRole('button', { name: /shopping list/i })).toBeNull();
    await openCookMode();
    await expect(screen.queryByText(/ingredients/i)).toBeNull();
  },
};

export const WithNutrition: Story = {
  args: {
    scale: 2,
    recipe: {
      ...dal,
      nutrition: {
        per: '1 bowl',
        rows: [
          { name: 'Calories', amount: '310 kcal' },
          { name: 'Protein', amount: '18 g' },
        ],
      },
    },
  },
  async play() {
    await expect(screen.getByText('Protein').parentElement).toHaveTextContent('Protein 18 g');
    await expect(screen.getByText('Per 1 bowl, as the recipe gives it, and not scaled.')).toBeVisible();
  },
};
