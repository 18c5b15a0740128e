import type { LinkProps } from '@site/primitives';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent, waitFor, within } from 'storybook/test';
import type { LinkedPin } from '../../core/map/types';
import { WorldMap } from './WorldMap';

const ISLAND = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 900 600">
  <path d="M0 0h900v600H0z" fill="#b4cbc3"/>
  <path d="M70 130q90-90 260-50t300 10 200 160-20 250-300 20-290-90T70 130z" fill="#f2e5c2" stroke="#3b2d1f" stroke-width="2"/>
  <path d="M400 190q40 120 170 150t240 140" fill="none" stroke="#4d7c86" stroke-width="4"/>
  <path d="M126 150h0M450 300h0M792 468h0" stroke="#3b2d1f" stroke-width="12" stroke-linecap="round"/>
</svg>`;

const pin = (label: string, kind: LinkedPin['kind'], x: number, y: number, summary: string): LinkedPin => {
  const id = label.toLowerCase().replaceAll(' ', '-');
  return { id, label, kind, x, y, summary, href: `/Gazetteer#${id}` };
};

const PINS = [
  pin('Gull Light', 'tower', 0.14, 0.25, 'A lighthouse whose keeper has never seen a ship.'),
  pin('Middlemost', 'capital', 0.5, 0.5, 'The capital, chosen because it was equally inconvenient for all.'),
  pin('The Bleak', 'region', 0.66, 0.27, 'Forty miles of heather, and one sheep.'),
  pin('Far Quay', 'port', 0.88, 0.78, 'The last place to buy rope.'),
];

const follow = fn();

function Link(props: LinkProps) {
  return (
    <a
      {...props}
      onClick={(event) => {
        props.onClick?.(event);
        if (!event.defaultPrevented) follow(props.href);
        event.preventDefault();
      }}
    />
  );
}

export default {
  title: 'Lore/WorldMap',
  component: WorldMap,
  args: {
    picture: { src: `data:image/svg+xml,${encodeURIComponent(ISLAND)}`, width: 900, height: 600 },
    alt: 'An island with one river',
    pins: PINS,
    linkComponent: Link,
  },
  beforeEach: () => void follow.mockClear(),
} satisfies Meta<typeof WorldMap>;

type Story = StoryObj<typeof WorldMap>;

const frame = () => screen.getByRole('group', { name: /^Map/ });
const pinFor = (name: string) => within(frame()).getByRole('link', { name });
const sheetBox = () => screen.getByRole('img').getBoundingClientRect();
const press = (name: string) => userEvent.click(screen.getByRole('button', { name }));

function isInView(name: string) {
  const [inner, outer] = [pinFor(name).getBoundingClientRect(), frame().getBoundingClientRect()];
  return (
    inner.left >= outer.left &&
    inner.right <= outer.right &&
    inner.top >= outer.top &&
    inner.bottom <= outer.bottom
  );
}

function isUnderCard(name: string) {
  const pinBox = pinFor(name).getBoundingClientRect();
  const card = screen
    .getByRole('link', { name: `Read about ${name}` })
    .parentElement!.getBoundingClientRect();
  return pinBox.left < card.right && pinBox.top < card.bottom && pinBox.bottom > card.top;
}

const onPhone: Story['decorators'] = (Story) => (
  <div style={{ width: 320 }}>
    <Story />
  </div>
);

export const AtRest: Story = {};

export const Hovered: Story = {
  async play() {
    await userEvent.hover(pinFor('Far Quay'));
    await expect(pinFor('Far Quay')).toHaveAccessibleDescription('The last place to buy rope.');
    await userEvent.keyboard('{Escape}');
    await expect(screen.queryByText('The last place to buy rope.')).toBeNull();
    await userEvent.click(pinFor('Middlemost'));
    await expect(follow.mock.calls).toEqual([['/Gazetteer#middlemost']]);
  },
};

export const Tapped: Story = {
  async play() {
    const tap = () => userEvent.pointer({ keys: '[TouchA]', target: pinFor('Middlemost') });
    await tap();
    await expect(screen.getByRole('link', { name: 'Read about Middlemost' })).toBeVisible();
    await expect(follow).not.toHaveBeenCalled();
    await tap();
    await expect(follow.mock.calls).toEqual([['/Gazetteer#middlemost']]);
  },
};

export const ByKeyboardOnAPhone: Story = {
  decorators: onPhone,
  async play() {
    frame().focus();
    for (const { label, summary } of PINS) {
      await userEvent.tab();
      await expect(pinFor(label)).toHaveFocus();
      await expect(pinFor(label)).toHaveAccessibleDescription(summary);
      await expect(isInView(label)).toBe(true);
      await waitFor(() => expect(isUnderCard(label)).toBe(false));
    }
    await expect(isInView('Gull Light')).toBe(false);
    await userEvent.keyboard('{Enter}');
    await expect(follow).toHaveBeenCalledWith('/Gazetteer#far-quay');

    const { left } = sheetBox();
    await userEvent.keyboard('{ArrowLeft}');
    await waitFor(() => expect(sheetBox().left).toBeGreaterThan(left));
  },
};

export const Zoomed: Story = {
  decorators: onPhone,
  async play() {
    await press('Zoom in');
    await waitFor(() => expect(sheetBox().width).toBeCloseTo(1350, 0));
    await press('Zoom out');
    await waitFor(() => expect(sheetBox().width).toBeCloseTo(900, 0));
    await press('Whole map');
    await waitFor(() => expect(sheetBox().width).toBeCloseTo(320, 0));
    await expect(PINS.every(({ label }) => isInView(label))).toBe(true);
  },
};

export const Selected: Story = {
  args: { selectedId: 'far-quay' },
  decorators: onPhone,
  async play() {
    await expect(screen.getByText('The last place to buy rope.')).toBeVisible();
    await waitFor(() => expect(isInView('Far Quay')).toBe(true));
    await press('Close summary');
    await expect(pinFor('Far Quay')).toHaveFocus();
    await expect(screen.queryByText('The last place to buy rope.')).toBeNull();
  },
};

export const FoundInTheIndex: Story = {
  decorators: onPhone,
  async play() {
    await press('Show Gull Light on the map');
    await expect(pinFor('Gull Light')).toHaveFocus();
    await expect(isInView('Gull Light')).toBe(true);
  },
};

export const AsAPage: Story = {
  args: { title: 'Map of the Isle', pngHref: '/Isle.png' },
  async play() {
    await expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent('Map of the Isle');
    await expect(screen.getByRole('link', { name: 'Open PNG' })).toHaveAttribute('href', '/Isle.png');
  },
};

export const NoPins: Story = {
  args: { pins: [], selectedId: 'nowhere' },
  async play() {
    await expect(screen.getByRole('img', { name: 'An island with one river' })).toBeVisible();
    await expect(screen.queryByRole('navigation')).toBeNull();
  },
};
