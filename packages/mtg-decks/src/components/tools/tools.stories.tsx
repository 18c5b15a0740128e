import type { Meta, StoryContext, StoryObj } from '@storybook/react-vite';
import { expect, spyOn, userEvent, waitFor } from 'storybook/test';
import { SAMPLE_CARDS, SAMPLE_LIST } from '../../testing/sampleCards';
import { silentSource, storySource } from '../../testing/storySource';
import { DeckViewer } from '../viewer/DeckViewer';

export default {
  title: 'Decks/Tools',
  component: DeckViewer,
  args: { decklist: SAMPLE_LIST, cards: SAMPLE_CARDS, source: silentSource },
} satisfies Meta<typeof DeckViewer>;

type Story = StoryObj<typeof DeckViewer>;
type Canvas = StoryContext['canvas'];

const openTab = (canvas: Canvas, name: string | RegExp) => userEvent.click(canvas.getByRole('tab', { name }));
const press = (canvas: Canvas, name: string | RegExp) =>
  userEvent.click(canvas.getByRole('button', { name }));

export const AtRest: Story = {};

export const Statistics: Story = {
  async play({ canvas }) {
    await openTab(canvas, 'Cards');
    await userEvent.keyboard('{ArrowRight}');
    await canvas.findByRole('img', { name: 'Mana value 1: 12 cards' });
    await expect(canvas.getByText(/^16 lands, for 24 pips \(50%\)/)).toBeVisible();
    await expect(canvas.getByText('$7.00', { selector: 'b' })).toBeVisible();

    await userEvent.selectOptions(canvas.getByLabelText('of which card or group'), 'Shock (4)');
    await userEvent.selectOptions(canvas.getByLabelText('by turn'), '1');
    await expect(canvas.getByText(/after seeing 7 of 60/)).toHaveTextContent('39.9%');
    await userEvent.click(canvas.getByLabelText('On the play'));
    await expect(canvas.getByText(/after seeing 8 of 60/)).toHaveTextContent('44.5%');
  },
};

export const StatisticsWithNoData: Story = {
  args: { cards: [] },
  async play({ canvas }) {
    await openTab(canvas, 'Statistics');
    await canvas.findByText(/^The charts and the mana verdict need card data/);
    await expect(canvas.queryByText('Mana curve')).toBeNull();
    await expect(canvas.getByText('Odds of drawing')).toBeVisible();
  },
};

export const Playtest: Story = {
  async play({ canvas }) {
    await openTab(canvas, 'Playtest');
    const dealt = (await canvas.findByRole('list', { name: 'Hand' })).textContent;
    await openTab(canvas, 'Cards');
    await openTab(canvas, 'Playtest');
    await expect((await canvas.findByRole('list', { name: 'Hand' })).textContent).toBe(dealt);
  },
};

export const Tokens: Story = {
  loaders: [() => storySource()],
  render: ({ decklist }, { loaded }) => <DeckViewer decklist={decklist} source={loaded.source} />,
  async play({ canvas, loaded: { standIn } }) {
    const tab = await canvas.findByRole('tab', { name: 'Tokens' });
    await expect(standIn.requests).toHaveLength(1);
    await userEvent.click(tab);
    await waitFor(() => expect(canvas.getByRole('img', { name: 'Goblin' })).toHaveAttribute('src'));
    await expect(standIn.requests).toHaveLength(2);
  },
};

export const Export: Story = {
  args: { decklist: '4 Shock\n2 Fire // Ice\n\nMaybeboard\n1 Opt' },
  async play({ canvas }) {
    const write = spyOn(navigator.clipboard, 'writeText')
      .mockResolvedValueOnce()
      .mockRejectedValueOnce(new Error('Denied'));
    await openTab(canvas, 'Export');
    await userEvent.selectOptions(await canvas.findByLabelText('Format'), 'MTGO');
    await expect(canvas.getByRole('checkbox', { name: /maybeboard/ })).not.toBeChecked();
    await press(canvas, 'Copy');
    await expect(write).toHaveBeenCalledWith('4 Shock\n2 Fire/Ice\n');
    await canvas.findByText('Copied.');

    await press(canvas, 'Copy');
    await canvas.findByText(/is selected, for you/);
    write.mockRestore();
  },
};
