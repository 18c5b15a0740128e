import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, fn, screen, userEvent } from 'storybook/test';
import { Button } from './components/Button';
import { useLoaded } from './useLoaded';

function Pantry({ count }: { count: (food: string) => Promise<string> }) {
  const [food, setFood] = useState('');
  const { value, hasFailed, retry } = useLoaded(food ? () => count(food) : undefined, food);
  return (
    <>
      <Button onClick={() => setFood('eggs')}>Eggs</Button>
      <Button onClick={() => setFood('figs')}>Figs</Button>
      {hasFailed && <Button onClick={retry}>Retry</Button>}
      <p role="status">{value}</p>
    </>
  );
}

export default { title: 'Primitives/useLoaded', component: Pantry } satisfies Meta<typeof Pantry>;

const press = async (name: string) => userEvent.click(await screen.findByRole('button', { name }));

export const AtRest: StoryObj<typeof Pantry> = { args: { count: async (food) => `6 ${food}` } };

export const Retried: StoryObj<typeof Pantry> = {
  args: { count: fn(async (food) => `6 ${food}`) },
  async play({ args }) {
    await expect(args.count).not.toHaveBeenCalled();
    (args.count as ReturnType<typeof fn>).mockRejectedValueOnce(new Error('Offline'));
    await press('Eggs');
    await press('Retry');
    await screen.findByText('6 eggs');
    await expect(args.count).toHaveBeenCalledTimes(2);
  },
};

export const Overtaken: StoryObj<typeof Pantry> = {
  args: { count: fn(async (food) => `6 ${food}`) },
  async play({ args }) {
    let answerLate: (text: string) => void = fn();
    (args.count as ReturnType<typeof fn>).mockReturnValueOnce(new Promise((answer) => (answerLate = answer)));
    await press('Eggs');
    await press('Figs');
    await screen.findByText('6 figs');
    answerLate('6 eggs');
    await press('Figs');
    await expect(screen.getByRole('status')).toHaveTextContent('6 figs');
    await expect(args.count).toHaveBeenCalledTimes(2);
  },
};
