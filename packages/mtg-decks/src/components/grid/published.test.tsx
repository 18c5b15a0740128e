import { renderToString } from 'react-dom/server';
import { expect, test } from 'vitest';
import { parseDecklist } from '../../core/decklist/parseDecklist';
import { DeckDialog } from '../viewer/DeckDialog';
import { DeckGrid } from './DeckGrid';

const cards = ['Opt', 'Shock', 'Negate'].map((name) => ({
  name,
  manaCost: '',
  typeLine: 'Instant',
  image: `https://cards.scryfall.io/normal/${name}.jpg`,
  smallImage: `https://cards.scryfall.io/small/${name}.jpg`,
}));
const slots = cards.map((preview) => ({ key: preview.name, name: preview.name, href: '/deck', preview }));
const preloadsIn = (html: string) => html.match(/<link rel="preload"[^>]*>/g) ?? [];
const DRAWN_ART = 'image/svg+xml';

test('a synced shelf preloads a phone’s first row in both sizes, and draws nothing', () => {
  const html = renderToString(<DeckGrid slots={slots} />);
  expect(preloadsIn(html)).toEqual([
    expect.stringMatching(/small\/Opt.jpg 146w, .*normal\/Opt.jpg 488w/),
    expect.stringContaining('Shock.jpg'),
  ]);
  expect(html).not.toContain(DRAWN_ART);
});

test('a shelf with no pictures is drawn', () => {
  const bare = slots.map((slot) => ({ ...slot, preview: { ...slot.preview, image: undefined } }));
  expect(renderToString(<DeckGrid slots={bare} />)).toContain(DRAWN_ART);
});

test('an open deck preloads its shown card alone', () => {
  const html = renderToString(
    <>
      <DeckGrid slots={slots} openKey="Opt" />
      <DeckDialog title="Opt" deck={parseDecklist('4 Negate')} cards={cards} onClose={() => undefined} />
    </>,
  );
  expect(preloadsIn(html)).toEqual([expect.stringContaining('normal/Negate.jpg')]);
  expect(html).not.toContain(DRAWN_ART);
});
