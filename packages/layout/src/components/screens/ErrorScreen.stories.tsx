import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, userEvent } from 'storybook/test';
import { ErrorBoundary } from './ErrorBoundary';
import { ErrorScreen } from './ErrorScreen';

const meta = {
  title: 'Layout/ErrorScreen',
  component: ErrorScreen,
  args: { error: new Error('Loading this page timed out after 120000 ms.'), onReload: fn() },
} satisfies Meta<typeof ErrorScreen>;
export default meta;
type Story = StoryObj<typeof meta>;

export const AtRest: Story = {};

export const TimedOut: Story = {
  async play({ canvas, args }) {
    await expect(canvas.getByRole('alert')).toHaveTextContent(/Unexpected Application Error!.*120000 ms/);
    await userEvent.click(canvas.getByRole('button', { name: 'Reload' }));
    await expect(args.onReload).toHaveBeenCalledOnce();
  },
};

function Broken(): never {
  throw new Error('<b>The soup boiled over.</b>');
}

export const CaughtByTheBoundary: Story = {
  render: () => (
    <ErrorBoundary>
      <Broken />
    </ErrorBoundary>
  ),
  async play({ canvas }) {
    await expect(canvas.getByText('<b>The soup boiled over.</b>')).toBeVisible();
  },
};
