import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactNode } from 'react';
import { expect, fn, screen, userEvent, waitFor } from 'storybook/test';
import { Button } from './Button';
import { Dialog } from './Dialog';

function Opener({ title, children }: { title: string; children: ReactNode }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>Open {title}</Button>
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          {children}
        </Dialog>
      )}
    </>
  );
}

export default {
  title: 'Primitives/Dialog',
  component: Dialog,
  parameters: { docs: { story: { inline: false, height: '280px' } } },
} satisfies Meta<typeof Dialog>;

async function open(title: string) {
  const button = screen.getByRole('button', { name: `Open ${title}` });
  await userEvent.click(button);
  await waitFor(() => expect(screen.getByRole('dialog', { name: title })).toHaveFocus());
  return button;
}

export const AtRest: StoryObj<typeof Dialog> = {
  args: {
    title: 'Pantry',
    children: 'Lentils, rice and three kinds of vinegar.',
    maxWidth: 600,
    onClose: fn(),
  },
};

export const Open: StoryObj = {
  render: () => <Opener title="Pantry">Lentils, rice and three kinds of vinegar.</Opener>,
  async play() {
    await open('Pantry');
    await expect(document.body).toHaveStyle({ overflow: 'hidden' });
    await expect(screen.queryByRole('button', { name: 'Open Pantry' })).toBeNull();
  },
};

export const Stacked: StoryObj = {
  render: () => (
    <Opener title="Pantry">
      <Opener title="Spices">Cumin, coriander and sumac.</Opener>
    </Opener>
  ),
  async play() {
    const outerButton = await open('Pantry');
    const innerButton = await open('Spices');
    await userEvent.keyboard('{Escape}');
    await waitFor(() => expect(innerButton).toHaveFocus());
    await userEvent.click(screen.getByRole('button', { name: 'Close' }));
    await waitFor(() => expect(outerButton).toHaveFocus());
    await expect(screen.queryByRole('dialog')).toBeNull();
  },
};
