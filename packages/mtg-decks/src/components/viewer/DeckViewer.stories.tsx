import type { Meta, StoryContext, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, fn, spyOn, userEvent, waitFor, within } from 'storybook/test';
import { SAMPLE_CARDS, SAMPLE_LIST } from '../../testing/sampleCards';
import { silentSource, storySource } from '../../testing/storySource';
import { DeckViewer, type DeckViewerProps } from './DeckViewer';

export default {
  title: 'Decks/DeckViewer',
  component: DeckViewer,
  args: { decklist: SAMPLE_LIST },
  argTypes: { decklist: { control: 'text' } },
  // A new stand-in for each run, so that no story meets the answers or the lockout of another.
  loaders: [({ parameters }) => storySource(parameters.scryfall)],
  render: (args, { loaded }) => <DeckViewer source={loaded.source} {...args} />,
} satisfies Meta<typeof DeckViewer>;

type Story = StoryObj<typeof DeckViewer>;
type Canvas = StoryContext['canvas'];

const shownCard = (canvas: Canvas) => within(canvas.getByRole('group', { name: 'Shown card' }));

const expectPicture = (canvas: Canvas, name: string | RegExp) =>
  waitFor(() => expect(shownCard(canvas).getByRole('img', { name })).toHaveAttribute('src'));

function PasteBox(props: DeckViewerProps) {
  const [list, setList] = useState(props.decklist);
  return (
    <div style={{ display: 'grid', gap: 12 }}>
      <label style={{ display: 'grid' }}>
        Paste any decklist
        <textarea
          rows={7}
          value={typeof list === 'string' ? list : ''}
          onChange={({ target }) => setList(target.value)}
        />
      </label>
      <label>
        Or open a file{' '}
        <input
          type="file"
          onChange={async ({ target }) =>
            target.files?.[0] && setList(new Uint8Array(await target.files[0].arrayBuffer()))
          }
        />
      </label>
      <DeckViewer {...props} decklist={list} />
    </div>
  );
}

export const AtRest: Story = {};

/** Paste a list in any dialect. Set `live` to ask the real Scryfall, in place of a stand-in that knows few cards. */
export const Playground: StoryObj<DeckViewerProps & { live: boolean }> = {
  args: { live: false },
  render: ({ live, ...args }, { loaded }) => <PasteBox {...args} source={live ? undefined : loaded.source} />,
};

export const Browsing: Story = {
  async play({ canvas, loaded: { standIn } }) {
    await expectPicture(canvas, /^Akki Lavarunner/);
    await userEvent.hover(canvas.getByRole('button', { name: '4 Shock' }));
    await expectPicture(canvas, 'Shock');
    await expect(shownCard(canvas).getByText('2 damage to anything.')).toBeVisible();
    await expect(shownCard(canvas).getByRole('img', { name: 'red' })).toBeVisible();

    await userEvent.click(canvas.getByRole('button', { name: '4 Opt' }));
    await userEvent.keyboard('{ArrowUp}');
    await expectPicture(canvas, 'Mountain');
    await userEvent.keyboard('{End}');
    await expect(
      within(canvas.getByRole('list', { name: 'Sideboard' })).getByRole('button', { name: '4 Negate' }),
    ).toHaveFocus();
    await expect(standIn.requests).toHaveLength(1);
    await userEvent.type(canvas.getByLabelText('Filter'), 'xyz');
    const notice = canvas.getByText('No card matches “xyz”.').getBoundingClientRect();
    const filter = canvas.getByLabelText('Filter').getBoundingClientRect();
    await expect(notice.top).toBeGreaterThanOrEqual(filter.bottom);
  },
};

export const FlipAndTurn: Story = {
  args: { initialCard: 'Delver of Secrets' },
  async play({ canvas }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Flip' }));
    await expectPicture(canvas, 'Insectile Aberration');

    await userEvent.click(canvas.getByRole('button', { name: '4 Fire // Ice' }));
    await expect(canvas.queryByRole('button', { name: 'Flip' })).toBeNull();
    await userEvent.click(canvas.getByRole('button', { name: 'Turn' }));
    const picture = shownCard(canvas).getByRole('img', { name: 'Fire // Ice' });
    await waitFor(() =>
      expect(picture.getBoundingClientRect().width).toBeGreaterThan(picture.getBoundingClientRect().height),
    );
  },
};

export const RulesFollowThePicture: Story = {
  args: {
    initialCard: 'Insectile Aberration',
    cards: SAMPLE_CARDS,
    source: silentSource,
    renderCardNote: () => <p style={{ height: 900 }}>A long note</p>,
    onCardChange: fn(),
  },
  async play({ canvas, args }) {
    const pane = canvas.getByText('A long note').parentElement!;
    await expect(pane).toHaveTextContent('Insectile Aberration');
    await userEvent.click(canvas.getByRole('button', { name: 'Flip' }));
    await expect(pane).toHaveTextContent('Delver of Secrets');
    await expect(pane).not.toHaveTextContent('Insectile Aberration');
    await expect(args.onCardChange).toHaveBeenLastCalledWith('Delver of Secrets // Insectile Aberration');

    pane.scrollTop = 300;
    await userEvent.hover(canvas.getByRole('button', { name: '4 Shock' }));
    await waitFor(() => expect(pane.scrollTop).toBe(0));
    await expect(args.onCardChange).toHaveBeenCalledOnce();
  },
};

export const AClickHoldsTheCard: Story = {
  async play({ canvas }) {
    const [opt, shock] = ['4 Opt', '4 Shock'].map((name) => canvas.getByRole('button', { name }));
    await userEvent.click(opt!);
    await userEvent.hover(shock!);
    await expect(opt).toHaveAttribute('aria-current', 'true');
    await userEvent.click(opt!);
    await userEvent.hover(shock!);
    await waitFor(() => expect(shock).toHaveAttribute('aria-current', 'true'));
  },
};

export const WhileScryfallHangs: Story = {
  args: { decklist: '4 Shock\n2 Opt', source: silentSource },
  async play({ canvas }) {
    await expect(canvas.getByText('Loading card data…')).toBeVisible();
    await userEvent.type(canvas.getByLabelText('Filter'), 'flying');
    await expect(canvas.getByText(/rules text of 6 cards is not loaded/)).not.toHaveTextContent(
      'No card matches',
    );
  },
};

export const PictureThatFails: Story = {
  args: {
    decklist: '4 Shock',
    cards: [{ name: 'Shock', manaCost: '{R}', typeLine: 'Instant', image: 'data:,' }],
  },
  async play({ canvas }) {
    await expect(await canvas.findByText('Some pictures could not be loaded.')).toBeVisible();
    await expect(canvas.getByRole('button', { name: 'Retry' })).toBeVisible();
  },
};

export const GroupedAndFiltered: Story = {
  args: { cards: SAMPLE_CARDS, source: silentSource },
  async play({ canvas }) {
    await userEvent.selectOptions(canvas.getByLabelText('Group by'), 'Category');
    await userEvent.type(canvas.getByLabelText('Filter'), 'instant');
    await userEvent.click(canvas.getByRole('button', { name: 'Pictures' }));
    const headings = canvas.getAllByRole('heading').map(({ textContent }) => textContent);
    await expect(headings).toEqual([
      'Burn (8)',
      'Draw (4)',
      'Threats (8)',
      'Uncategorised (2)',
      'Sideboard (4)',
    ]);
  },
};

export const SlowReplies: Story = {
  loaders: [
    () => {
      const slow = storySource();
      let release;
      slow.standIn.gate = new Promise((resolve) => (release = resolve));
      return { ...slow, release };
    },
  ],
  async play({ canvas, loaded }) {
    for (const name of ['4 Opt', '4 Shock', '8 Island'])
      await userEvent.hover(canvas.getByRole('button', { name }));
    loaded.release();
    await expectPicture(canvas, 'Island');
  },
};

export const RateLimited: Story = {
  args: { cards: SAMPLE_CARDS, initialCard: 'Krenko, Mob Boss' },
  parameters: { scryfall: 'rate-limited' },
  async play({ canvas, loaded: { standIn } }) {
    const retry = await canvas.findByRole('button', { name: 'Retry' });
    await expect(shownCard(canvas).getByRole('img', { name: 'Krenko, Mob Boss' })).toHaveTextContent(
      'Goblin Warrior',
    );
    standIn.mode = 'up';
    await userEvent.tripleClick(retry);
    await waitFor(() => expect(retry).toHaveTextContent(/^Retrying in \d s$/));
    await expectPicture(canvas, 'Krenko, Mob Boss');
    await expect(standIn.requests).toHaveLength(2);
  },
};

export const WithProblems: Story = {
  args: { decklist: '4 Shock\n???\n1 <img src=x> Move\n2 Dismembr' },
  async play({ canvas }) {
    await expect(canvas.getByText(/^Line 2: /)).toBeVisible();
    await canvas.findByText('No card was found for “<img src=x> Move”.');
    await canvas.findByRole('button', { name: '2 Dismember' });
  },
};

export const FromAnAddress: Story = {
  args: { decklist: undefined, src: '/burn.txt' },
  beforeEach() {
    const replies = [new Response('', { status: 503 }), new Response('4 Shock')];
    const spy = spyOn(window, 'fetch').mockImplementation(async () => replies.shift() ?? Response.error());
    return () => spy.mockRestore();
  },
  async play({ canvas }) {
    await canvas.findByText(/The server answered 503/);
    await userEvent.click(canvas.getByRole('button', { name: 'Retry' }));
    await userEvent.hover(await canvas.findByRole('button', { name: '4 Shock' }));
    await expectPicture(canvas, 'Shock');
    await expect(window.fetch).toHaveBeenCalledTimes(2);
  },
};

export const NotADeck: Story = { args: { decklist: '<!doctype html><title>Not found</title>' } };

export const Empty: Story = { args: { decklist: '' } };

export const InANarrowColumn: Story = { args: { style: { maxWidth: 320 } } };

export const Themed: Story = {
  args: {
    style: {
      '--site-paper': '#1d2026',
      '--site-tint': '#292e37',
      '--site-ink': '#eceff4',
      '--site-muted': '#b9c0cc',
      '--site-line': '#454c59',
      '--site-accent': '#f0b35c',
      '--site-on-accent': '#1d2026',
    } as DeckViewerProps['style'],
  },
};

export const Cube: Story = {
  args: {
    decklist: '1 Sol Ring\n1 Shock\n1 Opt\n\n// Green\n1 A Card Not Yet Known',
    cards: SAMPLE_CARDS,
    source: silentSource,
    isCube: true,
  },
  async play({ canvas }) {
    const groups = canvas.getAllByRole('list').map((list) => list.getAttribute('aria-label'));
    await expect(groups).toEqual(['Blue', 'Red', 'Green', 'Colourless']);
    await expect(canvas.queryByRole('tab', { name: 'Playtest' })).toBeNull();
  },
};

export const Loading: Story = {
  args: { decklist: undefined, src: '/never-arrives.txt' },
  beforeEach() {
    const spy = spyOn(window, 'fetch').mockReturnValue(new Promise(() => undefined));
    return () => spy.mockRestore();
  },
  async play({ canvas }) {
    await expect(canvas.getByRole('status')).toHaveTextContent('Loading the decklist…');
  },
};
