import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent, waitFor, within } from 'storybook/test';
import { samplePrecon } from '../../testing/samplePrecon';
import { PreconGallery } from './PreconGallery';

const meta = {
  title: 'Decks/PreconGallery',
  component: PreconGallery,
  args: { precon: samplePrecon, onOpenCardChange: fn() },
} satisfies Meta<typeof PreconGallery>;
export default meta;

type Story = StoryObj<typeof meta>;

export const AtRest: Story = {};

export const Grid: Story = {
  async play() {
    const grid = within(screen.getByRole('list', { name: 'Cards' }));
    await expect(grid.getAllByRole('link')).toHaveLength(3);
    await expect(grid.getAllByText('Left blank')).toHaveLength(2);
    await expect(screen.getByRole('status')).toHaveTextContent('3 cards on 1 sheet of');
  },
};

export const LargeView: Story = {
  async play({ args }) {
    await userEvent.click(screen.getByRole('link', { name: /^Marl/ }));
    const dialog = await screen.findByRole('dialog', { name: /^Marl/ });
    await expect(args.onOpenCardChange).toHaveBeenCalledWith('marl');
    await expect(within(dialog).getByRole('img', { name: 'green or blue' })).toBeVisible();
    await expect(dialog).toHaveTextContent('Power and toughness: 2/4');
    await expect(dialog).toHaveTextContent('Embark. Pay');
    await expect(dialog).not.toHaveTextContent('Fare');
  },
};

export const MovingThroughTheDeck: Story = {
  async play() {
    await userEvent.click(screen.getByRole('link', { name: 'Mossy Jetty' }));
    const dialog = await screen.findByRole('dialog');
    await waitFor(() => expect(dialog).toHaveFocus());
    await userEvent.keyboard('{ArrowRight}');
    await expect(dialog).toHaveAccessibleName('Only a Picture');
    await userEvent.click(screen.getByRole('button', { name: 'Next' }));
    await expect(dialog).toHaveAccessibleName(/^Marl/);
    await userEvent.keyboard('{ArrowLeft}{Escape}');
    await waitFor(() => expect(screen.getByRole('link', { name: 'Only a Picture' })).toHaveFocus());
  },
};

export const ForTabletopSimulator: Story = {
  async play() {
    await userEvent.click(screen.getByRole('button', { name: 'Tabletop Simulator' }));
    const link = await screen.findByRole<HTMLAnchorElement>('link', { name: 'Download Deck' });
    await expect(link.closest('li')).toHaveTextContent('Width 2, Height 2, Number 3');
    const sheet = await createImageBitmap(await (await fetch(link.href)).blob());
    await expect([sheet.width, sheet.height]).toEqual([1488, 2078]);

    // The third card, which is blue, starts the second row.
    const context = new OffscreenCanvas(1, 1).getContext('2d')!;
    context.drawImage(sheet, -16, -1500);
    const [red, , blue] = context.getImageData(0, 0, 1, 1).data;
    await expect(blue! - red!).toBeGreaterThan(100);
  },
};

export const AsText: Story = {
  async play() {
    await userEvent.click(screen.getByText('All cards as text'));
    await expect(screen.getByText(/\{T\}: Add \{G\} or \{U\}/)).toBeVisible();
  },
};

export const UnknownCard: Story = {
  args: { openCard: 'renamed-since' },
  async play() {
    await expect(screen.getByRole('link', { name: 'Mossy Jetty' })).toBeVisible();
    await expect(screen.queryByRole('dialog')).toBeNull();
  },
};

export const Empty: Story = {
  args: { precon: { title: 'Insom', slots: [] } },
  async play() {
    await expect(screen.getByText('This precon has no cards yet.')).toBeVisible();
    await expect(screen.queryByRole('button')).toBeNull();
  },
};
