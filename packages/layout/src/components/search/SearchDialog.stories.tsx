import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent, waitFor } from 'storybook/test';
import { buildSearchIndex } from '../../core/search/searchIndex';
import { records } from '../../testing/samples';
import { SearchDialog } from './SearchDialog';

const meta = {
  title: 'Layout/SearchDialog',
  component: SearchDialog,
  parameters: { docs: { story: { inline: false, height: '480px' } } },
  args: {
    loadIndex: async () => buildSearchIndex(records),
    onClose: fn(),
    onNavigate: fn(),
    hint: 'Find a recipe, a deck or a card.',
  },
} satisfies Meta<typeof SearchDialog>;
export default meta;
type Story = StoryObj<typeof meta>;

const type = async (text: string) => userEvent.type(await screen.findByRole('combobox'), text);
const expectStatus = (text: string) =>
  waitFor(() => expect(screen.getByRole('status')).toHaveTextContent(text));

export const AtRest: Story = {};

export const BeforeTyping: Story = {
  async play() {
    await expectStatus('Find a recipe, a deck or a card.');
    await waitFor(() => expect(screen.getByRole('combobox')).toHaveFocus());
  },
};

export const ChosenByKeyboard: Story = {
  async play({ args }) {
    await type('aubergin');
    await expectStatus('2 results');
    await userEvent.keyboard('{ArrowDown}{Enter}');
    await waitFor(() => expect(args.onNavigate).toHaveBeenCalledWith('/Recipes/Ratatouille'));
    await expect(args.onClose).toHaveBeenCalled();
  },
};

export const WithAnAlternative: Story = {
  async play({ args }) {
    await type('mother reed');
    await expectStatus('1 result');
    await userEvent.click(screen.getByRole('option', { name: 'World book, page 7: Old Mother Reed' }));
    await waitFor(() => expect(args.onNavigate).toHaveBeenCalledWith('/Book#page=7&search=Mother%20Reed'));
  },
};

export const MoreInAGroup: Story = {
  async play() {
    await type('ring');
    await userEvent.click(await screen.findByRole('option', { name: 'Show more (2)' }));
    await expect(screen.getAllByRole('option', { name: /^Sol Ring/ })).toHaveLength(6);
  },
};

export const NothingFound: Story = {
  async play() {
    await type('<xylophone>');
    await expectStatus('Nothing matches “<xylophone>”.');
  },
};

export const Loading: Story = {
  args: { loadIndex: () => new Promise(() => undefined) },
  async play() {
    await type('soup');
    await expectStatus('Loading the search…');
  },
};

export const FailsThenRetries: Story = {
  args: { loadIndex: fn(async () => buildSearchIndex(records)) },
  beforeEach({ args }) {
    (args.loadIndex as ReturnType<typeof fn>).mockRejectedValueOnce(new Error('No network'));
  },
  async play() {
    await type('nest');
    await expectStatus('The search could not be loaded.');
    await userEvent.click(screen.getByRole('button', { name: 'Retry' }));
    await expectStatus('1 result');
  },
};
