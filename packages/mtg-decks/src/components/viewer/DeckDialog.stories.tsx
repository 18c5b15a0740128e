import { Button } from '@site/primitives';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, screen, userEvent, waitFor } from 'storybook/test';
import { parseDecklist } from '../../core/decklist/parseDecklist';
import { SAMPLE_CARDS, SAMPLE_LIST } from '../../testing/sampleCards';
import { silentSource } from '../../testing/storySource';
import { DeckDialog, type DeckDialogProps } from './DeckDialog';

function Opener({ startsOpen = false, ...props }: DeckDialogProps & { startsOpen?: boolean }) {
  const [isOpen, setOpen] = useState(startsOpen);
  return (
    <>
      <Button onClick={() => setOpen(true)}>View Decklist</Button>
      {isOpen && <DeckDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

export default {
  title: 'Decks/DeckDialog',
  component: DeckDialog,
  parameters: { docs: { story: { inline: false, height: '640px' } } },
  args: {
    title: 'Izzet Oddments',
    deck: parseDecklist(SAMPLE_LIST),
    cards: SAMPLE_CARDS,
    source: silentSource,
    size: 'lg',
  },
  render: (args) => <Opener {...args} />,
} satisfies Meta<typeof DeckDialog>;

export const AtRest: StoryObj<typeof DeckDialog> = { render: (args) => <Opener {...args} startsOpen /> };

export const OpenOnACard: StoryObj<typeof DeckDialog> = {
  args: { initialCard: 'Shock' },
  async play() {
    await userEvent.click(screen.getByRole('button', { name: 'View Decklist' }));
    await waitFor(() => expect(screen.getByRole('button', { name: '4 Shock' })).toHaveFocus());
  },
};

export const EscapeClearsThenCloses: StoryObj<typeof DeckDialog> = {
  async play() {
    const opener = screen.getByRole('button', { name: 'View Decklist' });
    await userEvent.click(opener);
    await waitFor(() => expect(screen.getByRole('button', { name: /^4 Akki/ })).toHaveFocus());
    await userEvent.type(screen.getByLabelText('Filter'), 'opt{Escape}');
    await expect(screen.getByLabelText('Filter')).toHaveValue('');
    await userEvent.keyboard('{Escape}');
    await waitFor(() => expect(opener).toHaveFocus());
  },
};
