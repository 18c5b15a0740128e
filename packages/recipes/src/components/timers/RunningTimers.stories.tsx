import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent } from 'storybook/test';
import { timerStore, type Timer } from '../../stores/timers';
import { emptyStores } from '../../testing/recipes';
import { RunningTimers } from './RunningTimers';

export default { title: 'Recipes/RunningTimers', component: RunningTimers } satisfies Meta<
  typeof RunningTimers
>;

type Story = StoryObj<typeof RunningTimers>;

const withTimers =
  (...minutes: number[]) =>
  () => {
    timerStore.set(
      minutes.map((left, index): Timer => ({
        id: String(index),
        label: `Simmer, step ${index + 1}`,
        recipeTitle: 'Weeknight Dal',
        recipeHref: '#dal',
        endsAt: Date.now() + left * 60_000,
      })),
    );
    return emptyStores;
  };

export const AtRest: Story = { beforeEach: withTimers(20, 90) };

export const Several: Story = {
  beforeEach: withTimers(20, 90),
  async play() {
    await userEvent.click(await screen.findByRole('button', { name: 'Pause: Simmer, step 2' }));
    await expect(screen.getByRole('button', { name: 'Resume: Simmer, step 2' })).toBeVisible();
    await expect(screen.getByText('A locked phone may stay silent.', { exact: false })).toBeVisible();
  },
};

export const Folded: Story = {
  beforeEach: withTimers(20, 90),
  async play() {
    await userEvent.click(await screen.findByRole('button', { name: 'Show timers' }));
    await expect(screen.getAllByRole('timer')).toHaveLength(2);
    await expect(screen.queryByRole('button', { name: /^Pause/ })).toBeNull();
  },
};

export const TimeIsUp: Story = {
  beforeEach: withTimers(20, -5),
  async play() {
    await expect(await screen.findByRole('alert')).toHaveTextContent('Simmer, step 2');
    await expect(screen.getByRole('button', { name: 'Stop: Simmer, step 2' })).toBeVisible();
  },
};
