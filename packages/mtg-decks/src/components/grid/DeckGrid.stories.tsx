import type { Meta, StoryContext, StoryObj } from '@storybook/react-vite';
import { expect, fn, userEvent } from 'storybook/test';
import { indexDecks } from '../../core/shelf/deckIndex';
import type { ShelfSlot } from '../../core/shelf/shelfSlot';
import { sampleCard } from '../../testing/sampleCards';
import { silentSource } from '../../testing/storySource';
import { DeckGrid } from './DeckGrid';

const slots: ShelfSlot[] = [
  {
    key: 'Red',
    name: 'Goblin Stampede',
    href: '#red',
    colours: ['R'],
    preview: sampleCard('Krenko, Mob Boss'),
  },
  {
    key: 'Izzet',
    name: 'Izzet Tempo, with a Name That Runs On',
    href: '#izzet',
    colours: ['U', 'R'],
    preview: sampleCard('Delver of Secrets'),
    description: 'Land a flier and keep it safe.',
  },
  { key: 'Rocks', name: 'Rocks', href: '#rocks', colours: [], preview: sampleCard('Sol Ring') },
  {
    key: 'Later',
    name: 'No Deck Yet',
    preview: { name: 'Gone Missing', manaCost: '{4}{U}', typeLine: 'Sorcery' },
  },
];

const index = indexDecks([
  { name: 'Goblin Stampede', href: '#red', cardNames: ['Shock', 'Sol Ring'] },
  { name: 'Izzet Tempo', href: '#izzet', cardNames: ['Shock'] },
  { name: 'Far Away', href: '#far', cardNames: ['Sol Ring'] },
]);

export default {
  title: 'Decks/DeckGrid',
  component: DeckGrid,
  args: { slots, columns: 4, source: silentSource, loadIndex: fn(async () => index) },
} satisfies Meta<typeof DeckGrid>;

type Story = StoryObj<typeof DeckGrid>;
type Canvas = StoryContext['canvas'];

const deckNames = (canvas: Canvas) => canvas.queryAllByRole('heading').map(({ textContent }) => textContent);

export const AtRest: Story = {};

export const Shelf: Story = {
  async play({ canvas, args }) {
    await expect(canvas.getAllByRole('link', { name: /^View Decklist/ })).toHaveLength(3);
    await expect(canvas.getByRole('img', { name: 'Blue and red' })).toBeVisible();
    await expect(args.loadIndex).not.toHaveBeenCalled();
  },
};

export const ByColour: Story = {
  async play({ canvas }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Red' }));
    await expect(deckNames(canvas)).toHaveLength(2);
    await userEvent.click(canvas.getByLabelText('No other colours'));
    await expect(deckNames(canvas)).toEqual(['Goblin Stampede']);
    await userEvent.click(canvas.getByRole('button', { name: 'Green' }));
    await expect(canvas.getByText('No deck here fits those filters.')).toBeVisible();
    await userEvent.click(canvas.getByRole('button', { name: 'Clear filters' }));
    await expect(deckNames(canvas)).toHaveLength(4);
  },
};

export const ByCard: Story = {
  async play({ canvas, args }) {
    await userEvent.type(canvas.getByLabelText('Plays the card'), 'sol r');
    await canvas.findByText('1 of 3 decks');
    await expect(canvas.getByRole('link', { name: /Goblin Stampede/ })).toHaveAttribute(
      'href',
      '#red?card=Sol+Ring',
    );
    await expect(canvas.getByRole('link', { name: 'Far Away' })).toBeVisible();
    await expect(args.loadIndex).toHaveBeenCalledOnce();
  },
};

export const IndexFails: Story = {
  async play({ canvas, args }) {
    (args.loadIndex as ReturnType<typeof fn>).mockRejectedValueOnce(new Error('Offline'));
    await userEvent.type(canvas.getByLabelText('Plays the card'), 'shock');
    await userEvent.click(await canvas.findByRole('button', { name: 'Retry' }));
    await canvas.findByText('2 of 3 decks');
  },
};

export const Empty: Story = { args: { slots: [] } };

const manySlots = Array.from({ length: 70 }, (_, place): ShelfSlot => ({
  key: `${place}`,
  name: `Brew ${place + 1}`,
  href: `#${place}`,
  preview: sampleCard('Shock'),
  group: place < 3 ? 'Sleeved' : 'Retired',
}));

export const LargeAndGrouped: Story = {
  args: { slots: manySlots },
  async play({ canvas, canvasElement }) {
    const tiles = () => canvasElement.querySelectorAll('[data-deck]');
    await expect(tiles()).toHaveLength(60);
    await userEvent.click(canvas.getByText('Show 10 more'));
    await expect(tiles()[60]).toHaveFocus();

    await userEvent.selectOptions(canvas.getByLabelText(/^Group/), 'Sleeved');
    await canvas.findByText('3 of 70 decks');
    await userEvent.type(canvas.getByLabelText('Deck name'), '2');
    await canvas.findByText('1 of 70 decks');
    await expect(deckNames(canvas)).toEqual(['Sleeved', 'Brew 2']);
  },
};
