import type { Card, CardSource } from '../core/cards/card';
import { createScryfall } from '../core/scryfall/createScryfall';
import { SAMPLE_CARDS } from './sampleCards';
import { createScryfallStandIn, type ScryfallStandIn } from './scryfallStandIn';

/** A picture that needs no network, and says whose it is. */
function labelledPicture(label: string): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 488 680"><rect width="488" height="680" fill="#35507a"/><text x="244" y="340" fill="#fff" font-size="30" text-anchor="middle">${label}</text></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

function withPictures(card: Card): Card {
  const [front = '', back = ''] = card.name.split(' // ');
  const hasBack = /Insect|Dragon/.test(card.typeLine);
  return { ...card, image: labelledPicture(front), backImage: hasBack ? labelledPicture(back) : undefined };
}

/** The real Scryfall client, talking to a new stand-in that knows the sample cards. */
export function storySource(mode: ScryfallStandIn['mode'] = 'up'): {
  source: CardSource;
  standIn: ScryfallStandIn;
} {
  const cards = SAMPLE_CARDS.map((card) => ({
    ...withPictures(card),
    tokens: card.tokens?.map(withPictures),
  }));
  const standIn = Object.assign(createScryfallStandIn(cards), { mode });
  return { standIn, source: createScryfall({ fetch: standIn.fetch }) };
}

/** Never answers, so that every card stays drawn. */
export const silentSource: CardSource = () => new Promise(() => undefined);
