import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent, waitFor, within } from 'storybook/test';
import { storySource } from '../../testing/storySource';
import { CardLink } from './CardLink';

export default {
  title: 'Decks/CardLink',
  component: CardLink,
  args: { name: 'Shock' },
  loaders: [() => storySource()],
  render: (args, { loaded: { source } }) => (
    <p>
      Lead with <CardLink name="Delver of Secrets" source={source} />, and keep{' '}
      <CardLink {...args} source={source} /> for their blocker.
    </p>
  ),
} satisfies Meta<typeof CardLink>;

const expectShown = (name: string) =>
  waitFor(() =>
    expect(within(screen.getByRole('tooltip')).getByRole('img', { name })).toHaveAttribute('src'),
  );

export const AtRest: StoryObj<typeof CardLink> = {};

export const OnHover: StoryObj<typeof CardLink> = {
  async play({ canvas, loaded: { standIn } }) {
    await userEvent.hover(canvas.getByRole('link', { name: 'Delver of Secrets' }));
    await expectShown('Insectile Aberration');
    await expect(standIn.requests).toMatchObject([{ identifiers: { length: 2 } }]);
    await userEvent.keyboard('{Escape}');
    await expect(screen.queryByRole('tooltip')).toBeNull();
  },
};

export const OnFocus: StoryObj<typeof CardLink> = {
  async play() {
    await userEvent.tab();
    await expectShown('Insectile Aberration');
  },
};

export const OnFirstTap: StoryObj<typeof CardLink> = {
  async play({ canvas }) {
    let isFollowed;
    document.addEventListener('click', (event) => (isFollowed = !event.defaultPrevented), { once: true });
    await userEvent.pointer({ keys: '[TouchA]', target: canvas.getByRole('link', { name: 'Shock' }) });
    await expectShown('Shock');
    await expect(isFollowed).toBe(false);
  },
};
