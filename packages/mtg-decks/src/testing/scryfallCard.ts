import type { Card } from '../core/cards/card';
import { facesOf, isDoubleFaced, layoutOf, manaValueOf } from '../core/cards/cardFacts';
import { coloursOfCost } from '../core/mana/manaCost';

/** A card object as the API sends it. */
export interface ScryfallCard {
  id: string;
  name: string;
  set: string;
  collector_number: string;
  layout: string;
  [field: string]: unknown;
}

function hashOf(text: string): number {
  return [...text].reduce((hash, character) => (hash * 31 + character.charCodeAt(0)) >>> 0, 7);
}

function idOf({ id, name, set = '', collectorNumber = '' }: Card): string {
  const digits = String(hashOf(name + set + collectorNumber)).padStart(12, '0');
  return id ?? `00000000-0000-4000-8000-${digits}`;
}

/** Dresses our facts as Scryfall would, with each field where that layout keeps it. */
export function toScryfallCard(card: Card): ScryfallCard {
  const id = idOf(card);
  const layout = card.typeLine.startsWith('Token') ? 'token' : layoutOf(card);
  const pictures = (side: string, given?: string): object => ({
    image_uris: given
      ? { normal: given }
      : {
          small: `https://cards.scryfall.io/small/${side}/${id}.jpg`,
          normal: `https://cards.scryfall.io/normal/${side}/${id}.jpg`,
        },
  });
  const faces = facesOf(card).map(({ name, manaCost, typeLine, oracleText, stats }, index) => {
    const [power, toughness] = stats.split('/');
    return {
      name,
      mana_cost: manaCost,
      type_line: typeLine,
      oracle_text: oracleText,
      ...(toughness ? { power, toughness } : stats && { loyalty: stats }),
      ...(isDoubleFaced(card) && (index ? pictures('back', card.backImage) : pictures('front', card.image))),
    };
  });
  const onTop = { mana_cost: card.manaCost, ...pictures('front', card.image) };

  return {
    ...(faces.length > 1 ? { card_faces: faces } : faces[0]),
    ...(!isDoubleFaced(card) && { ...onTop, colors: card.colours ?? coloursOfCost(card.manaCost) }),
    object: 'card',
    id,
    name: card.name,
    layout: layout === 'aftermath' ? 'split' : layout,
    keywords: layout === 'aftermath' ? ['Aftermath'] : [],
    type_line: card.typeLine,
    cmc: manaValueOf(card),
    color_identity: card.colourIdentity ?? coloursOfCost(card.manaCost),
    produced_mana: card.producedMana,
    set: card.set ?? 'tst',
    collector_number: card.collectorNumber ?? String(hashOf(card.name)),
    scryfall_uri: `https://scryfall.com/card/${id}`,
    legalities: { commander: 'legal', modern: 'legal', ...card.legalities },
    game_changer: card.isGameChanger ?? false,
    prices: { usd: card.prices?.usd?.toFixed(2) ?? null, eur: card.prices?.eur?.toFixed(2) ?? null },
    all_parts: card.tokens?.map((token) => ({
      component: 'token',
      id: idOf(token),
      name: token.name,
      type_line: token.typeLine,
    })),
  };
}
