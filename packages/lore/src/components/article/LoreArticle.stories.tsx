import type { LinkProps } from '@site/primitives';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent, waitFor, within } from 'storybook/test';
import { buildArticle } from '../../core/article';
import { FEN, fenAtlas, pageOf } from '../../testing/fenAtlas';
import { LoreArticle } from './LoreArticle';

const navigate = fn();

function RouterLink({ onClick, ...anchor }: LinkProps) {
  return (
    <a
      {...anchor}
      onClick={(event) => {
        onClick?.(event);
        if (!event.defaultPrevented) navigate(anchor.href);
        event.preventDefault();
      }}
    />
  );
}

const meta = {
  title: 'Lore/LoreArticle',
  component: LoreArticle,
  args: { article: buildArticle(FEN, fenAtlas), linkComponent: RouterLink },
  beforeEach: () => void navigate.mockClear(),
} satisfies Meta<typeof LoreArticle>;

export default meta;
type Story = StoryObj<typeof meta>;

const wikiLink = () => screen.getByRole('link', { name: 'its goddess' });
const tap = (target: Element) => userEvent.pointer({ keys: '[TouchA]', target });

export const AtRest: Story = {};

export const Page: Story = {
  async play() {
    const contents = within(screen.getByRole('navigation', { name: 'Contents' }));
    await expect(contents.getAllByRole('link')).toHaveLength(4);
    await expect(screen.getByRole('list', { name: 'Entries that mention Stilt Town' })).toHaveTextContent(
      'The Great Eel',
    );
    await expect(screen.getByRole('link', { name: 'On the map: Stilt Town' })).toHaveAttribute(
      'href',
      '#map',
    );
    await expect(screen.getByRole('link', { name: /World book, page 12/ })).toHaveAttribute('href', '#book');
  },
};

export const SpoilerOpened: Story = {
  async play() {
    await expect(screen.getByText(/She leaves/)).not.toBeVisible();
    await userEvent.click(screen.getByText('What she dreams of'));
    await expect(screen.getByText(/She leaves/)).toBeVisible();
  },
};

export const PreviewOnHover: Story = {
  async play() {
    await userEvent.hover(wikiLink());
    await expect(await screen.findByRole('tooltip')).toHaveTextContent('She sleeps under the whole fen');
    await expect(wikiLink()).toHaveAccessibleDescription(/The Great Eel/);
  },
};

export const PreviewDismissed: Story = {
  async play() {
    await userEvent.hover(wikiLink());
    await screen.findByRole('tooltip');
    await userEvent.keyboard('{Escape}');
    await waitFor(() => expect(screen.queryByRole('tooltip')).toBeNull());
  },
};

export const PreviewOnTap: Story = {
  async play() {
    await tap(wikiLink());
    const card = within(await screen.findByRole('dialog', { name: 'The Great Eel' }));
    await expect(card.getByRole('link')).toHaveAttribute('href', '#the-great-eel');
    await expect(navigate).not.toHaveBeenCalled();
  },
};

export const SecondTapFollows: Story = {
  async play() {
    await tap(wikiLink());
    await screen.findByRole('dialog');
    await tap(wikiLink());
    await expect(navigate).toHaveBeenCalledWith('#the-great-eel');
  },
};

const awkward = pageOf('Llanfairpwllgwyngyllgogerychwyrndrobwllllantysiliogogogoch', [
  { type: 'paragraph', children: ['<img src=x onerror=alert(1)> ', 'w'.repeat(200)] },
]);

export const NoHeadingsAndAwkwardText: Story = {
  args: { article: buildArticle(awkward, fenAtlas) },
  render: (args) => (
    <div style={{ width: 300 }} data-testid="phone">
      <LoreArticle {...args} />
    </div>
  ),
  async play() {
    await expect(screen.queryByRole('navigation')).toBeNull();
    await expect(screen.getByText(/<img src=x/)).toBeVisible();
    await expect(screen.getByTestId('phone').scrollWidth).toBe(300);
  },
};

export const OpeningTooShortForADropCap: Story = {
  args: {
    article: buildArticle(pageOf('Inns', [{ type: 'paragraph', children: ['Good beds.'] }]), fenAtlas),
  },
  async play() {
    await expect(getComputedStyle(screen.getByText('Good beds.'), '::first-letter').float).toBe('none');
  },
};
