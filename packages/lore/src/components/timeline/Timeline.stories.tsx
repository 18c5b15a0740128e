import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import { buildTimeline } from '../../core/timeline';
import { FEN_ERAS, fenAtlas } from '../../testing/fenAtlas';
import { Timeline } from './Timeline';

const meta = {
  title: 'Lore/Timeline',
  component: Timeline,
  args: { title: 'Timeline of the Fen', timeline: buildTimeline(FEN_ERAS, fenAtlas) },
} satisfies Meta<typeof Timeline>;

export default meta;
type Story = StoryObj<typeof meta>;

export const AtRest: Story = {};

export const TwoEras: Story = {
  async play() {
    const eras = screen.getAllByRole('heading', { level: 2 }).map(({ textContent }) => textContent);
    await expect(eras).toEqual(['Before the Flood', 'After the Flood']);
    await expect(screen.getByRole('link', { name: 'Stilt Town' })).toHaveAttribute('href', '#3-AF');
    await expect(screen.getByRole('link', { name: 'the Eel' })).toHaveAttribute('href', '#the-great-eel');
  },
};

export const NoEvents: Story = {
  args: { timeline: buildTimeline([], fenAtlas) },
  async play() {
    await expect(screen.getByText('Nothing has been given a date yet.')).toBeVisible();
  },
};
