import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { SAMPLE_CARDS, sampleCard } from '../../testing/sampleCards';
import { CardPicture } from './CardPicture';

export default { title: 'Decks/CardPicture', component: CardPicture } satisfies Meta<typeof CardPicture>;

export const AtRest: StoryObj<typeof CardPicture> = {
  args: { card: sampleCard('Shock'), style: { width: 244 } },
};

export const EveryKindDrawn: StoryObj = {
  render: () => (
    <div style={{ display: 'grid', gridTemplateColumns: 'repeat(auto-fill, minmax(180px, 1fr))', gap: 12 }}>
      {[...SAMPLE_CARDS, { name: 'Nothing Known', manaCost: '', typeLine: '' }].map((card, index) => (
        <CardPicture key={index} card={card} />
      ))}
    </div>
  ),
  async play({ canvas }) {
    const card = canvas.getByRole('img', { name: 'Mountain' });
    await waitFor(() => expect(card.querySelector('[style*="image/svg+xml"]')).toBeVisible());
  },
};

export const OnAPhoneTile: StoryObj<typeof CardPicture> = {
  args: { card: sampleCard('Krenko, Mob Boss'), style: { width: 128 } },
  async play({ canvas }) {
    for (const text of ['Krenko, Mob Boss', /Goblin Warrior/]) {
      await expect(canvas.getByText(text)).toHaveStyle({ fontSize: '12px' });
    }
  },
};

export const BrokenPicture: StoryObj<typeof CardPicture> = {
  args: { card: { ...sampleCard('Shock'), image: 'data:image/png,broken' }, style: { width: 244 } },
  async play({ canvas }) {
    await waitFor(() => expect(canvas.getByRole('img', { name: 'Shock' })).toHaveTextContent('Instant'));
  },
};
