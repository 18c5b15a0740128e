import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent, waitFor, within } from 'storybook/test';
import { toDeckCards } from '../../core/analysis/deckCard';
import { parseDecklist } from '../../core/decklist/parseDecklist';
import { setupOf } from '../../core/playtest/record';
import { listOf } from '../../core/playtest/savedGames';
import { SAMPLE_CARDS, SAMPLE_LIST, sampleCard } from '../../testing/sampleCards';
import { silentSource } from '../../testing/storySource';
import { Sheet } from '../viewer/Sheet';
import { Playtest } from './Playtest';
import { savedGames } from './useGame';

const cardsOf = (list: string) =>
  toDeckCards(parseDecklist(list).entries, ({ name }) => sampleCard(name.replace('Lorien', 'Lórien')));
const DELVERS = cardsOf('Commander\n1 Krenko, Mob Boss\n\nDeck\n30 Delver of Secrets');

export default {
  title: 'Decks/Playtest',
  component: Playtest,
  args: { cards: cardsOf(SAMPLE_LIST), data: { cards: SAMPLE_CARDS, source: silentSource } },
  decorators: (Story) => (
    <Sheet>
      <Story />
    </Sheet>
  ),
  beforeEach: () => void savedGames.set([]),
} satisfies Meta<typeof Playtest>;

type Story = StoryObj<typeof Playtest>;

const button = async (name: string | RegExp) => (await screen.findAllByRole('button', { name })).at(-1)!;
async function press(...names: (string | RegExp)[]) {
  for (const name of names) await userEvent.click(await button(name));
}
const hand = () => screen.getByRole('list', { name: 'Hand' }).children;

export const AtRest: Story = {};

export const Mulligan: Story = {
  async play() {
    await press('Mulligan', 'Keep', /^To bottom/);
    await expect(hand()).toHaveLength(6);
    await press('Draw', 'Next turn');
    await expect(hand()).toHaveLength(8);
    await expect(await button('Library, 52 cards')).toBeVisible();
  },
};

export const Commander: Story = {
  args: { cards: DELVERS },
  async play() {
    await press('Mulligan', 'Keep');
    await expect(hand()).toHaveLength(7);
    await press(/^Command/, 'Play', 'Tokens', 'Make 1/1 Goblin', 'Make 1/1 Goblin', 'Done');
    await expect(screen.getAllByRole('button', { name: 'Tap Goblin' })).toHaveLength(2);
    await press(/^Options for Krenko/, 'To command zone');
    await expect(await button('Command, 1 card, tax 2')).toBeVisible();
    await press('More', 'New game', 'Undo', 'Life: remove 1');
    await expect(await button('Life 39')).toBeVisible();
    await expect(await button('Tap Goblin')).toBeVisible();
  },
};

export const ByKeyboard: Story = {
  args: { cards: DELVERS },
  async play() {
    await press('Keep');
    await waitFor(async () => expect(await button('Draw')).toHaveFocus());
    within(hand()[0] as HTMLElement)
      .getByRole('button')
      .focus();
    await userEvent.keyboard('pg');
    await expect(hand()).toHaveLength(5);
    await userEvent.tab({ shift: true });
    await userEvent.keyboard('tf++');
    await expect(await button('Tap Insectile Aberration, +2/+2')).toBePressed();
    await userEvent.keyboard('nzz');
    await expect(await button('Tap Insectile Aberration, +1/+1')).toBePressed();
  },
};

export const SearchingTheLibrary: Story = {
  async play() {
    await press('Keep', /^Library/);
    await userEvent.type(screen.getByRole('searchbox'), 'basic mount');
    await expect(screen.getByRole('list', { name: 'Cards' }).children).toHaveLength(1);
    await press(/^\d+ Mountain$/, 'Play tapped');
    await expect(await button('Tap Mountain')).toBePressed();
    await expect(screen.getByText(/Shuffled, and put Mountain/)).toBeVisible();
    await press(/^Library/, 'Look at top', 'Look at one more');
    await expect(screen.getByRole('list', { name: 'Cards' }).children).toHaveLength(2);
  },
};

export const AfterTheListChanged: Story = {
  args: { cards: cardsOf('9 Shock\n1 Opt\n1 Island') },
  beforeEach() {
    const setup = setupOf(cardsOf('9 Negate\n1 Opt\n1 Island'));
    savedGames.set([
      { title: '', list: listOf(setup), record: { setup, seed: 1, moves: [{ kind: 'keep' }] } },
    ]);
  },
  async play() {
    await expect(await button('Negate')).toHaveTextContent('Instant');
    await press('Deal this one');
    await expect(await button('Shock')).toBeVisible();
  },
};
