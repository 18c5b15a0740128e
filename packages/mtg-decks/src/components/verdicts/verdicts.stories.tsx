import type { Meta, StoryContext, StoryObj } from '@storybook/react-vite';
import { expect, userEvent } from 'storybook/test';
import { SAMPLE_CARDS } from '../../testing/sampleCards';
import { silentSource } from '../../testing/storySource';
import { DeckViewer } from '../viewer/DeckViewer';

const fullyKnown = SAMPLE_CARDS.map((card) => ({
  oracleText: '',
  ...card,
  legalities: { commander: 'legal', modern: card.name === 'Sol Ring' ? 'not_legal' : 'legal' },
  isGameChanger: card.name === 'The One Ring',
}));

export default {
  title: 'Decks/Verdicts',
  component: DeckViewer,
  args: {
    decklist: 'Commander\n1 Krenko, Mob Boss\n\nDeck\n1 Sol Ring\n1 The One Ring\n1 Shock\n96 Mountain',
    cards: fullyKnown,
    source: silentSource,
  },
} satisfies Meta<typeof DeckViewer>;

type Story = StoryObj<typeof DeckViewer>;

const openStatistics = (canvas: StoryContext['canvas']) =>
  userEvent.click(canvas.getByRole('tab', { name: 'Statistics' }));

export const AtRest: Story = {};

export const LegalWithAGameChanger: Story = {
  async play({ canvas }) {
    await openStatistics(canvas);
    await canvas.findByText('Legal in Commander');
    await expect(canvas.getByText('Lowest bracket: 3')).toBeVisible();
    await expect(canvas.getByRole('link', { name: 'The One Ring' })).toBeVisible();

    await userEvent.selectOptions(canvas.getByLabelText('Check against'), 'Modern');
    await expect(canvas.getByText('Not legal in Modern')).toBeVisible();
    await expect(canvas.getByText('Sol Ring is not legal in Modern.')).toBeVisible();
    await expect(canvas.queryByText('Game Changers')).toBeNull();
  },
};

export const WithBareFacts: Story = {
  args: { cards: SAMPLE_CARDS },
  async play({ canvas }) {
    await openStatistics(canvas);
    await canvas.findByText('Partly checked for Commander');
    await expect(canvas.getByRole('list', { name: 'Passed' })).toHaveTextContent(/Deck size.*Copies/);
    await expect(canvas.getByText(/^Whether Commander allows Krenko/)).toBeVisible();
    await expect(canvas.getByText('Not checked')).toBeVisible();
  },
};

export const ShortOfAColour: Story = {
  args: { decklist: '4 Opt\n4 Negate\n32 Shock\n4 Island\n16 Mountain', format: 'modern' },
  async play({ canvas }) {
    await openStatistics(canvas);
    const colours = await canvas.findByRole('list', { name: 'Sources of each colour' });
    await expect(colours).toHaveTextContent(
      /Blue: 4 sources by turn 1, needs 14Short.*Red: 16 sources by turn 1, needs 14Enough/,
    );
    await expect(canvas.getByText('4 of 14 blue by turn 1')).toBeVisible();
    await expect(canvas.getByText(/Frank Karsten/)).toBeVisible();
  },
};
