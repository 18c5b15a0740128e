import type { Card } from '../cards/card';
import { asList, asObject, asText, type Loose } from '../cards/loose';
import { readCard } from '../cards/readCard';

function statsOf({ power, toughness, loyalty, defense }: Loose): unknown {
  return asText(power) ? `${String(power)}/${String(toughness)}` : (loyalty ?? defense);
}

function tokensOf(card: Loose): Loose[] {
  return asList(card.all_parts)
    .map(asObject)
    .filter((part) => part.id !== card.id)
    .filter((part) => part.component === 'token' || asText(part.type_line)?.startsWith('Emblem'))
    .map(({ id, name, type_line: typeLine }) => ({ id, name, typeLine }));
}

/** Reads a Scryfall card object of any layout. Gives `undefined` for anything else. */
export function fromScryfall(value: unknown): Card | undefined {
  return readScryfallCard(value);
}

/** Given `formats`, it keeps only their legality, and Commander's and Modern's: all of them nearly double a card's size. */
export function readScryfallCard(value: unknown, formats?: readonly string[]): Card | undefined {
  const card = asObject(value);
  const sides = asList(card.card_faces).map(asObject);
  const [front = card, back] = sides;
  // A reversible printing shows one card twice.
  const faces = back ? sides.filter((side) => side === front || side.name !== front.name) : [card];

  const joined = (read: (face: Loose) => unknown, separator = ' // '): string | undefined => {
    const values = faces.map((face) => asText(read(face)) ?? '');
    return values.slice(0, values.findLastIndex(Boolean) + 1).join(separator);
  };
  const pictureOf = (face: Loose | undefined, size = 'normal'): unknown =>
    card.image_status === 'missing' ? undefined : asObject(face?.image_uris)[size];
  const { usd, usd_foil: usdFoil, eur, eur_foil: eurFoil, tix } = asObject(card.prices);
  const legalities = asObject(card.legalities);

  return readCard({
    name: joined((face) => face.name),
    manaCost: joined((face) => face.mana_cost),
    typeLine: joined((face) => face.type_line),
    producedMana: card.produced_mana,
    oracleText: joined((face) => face.oracle_text, '\n//\n'),
    stats: joined(statsOf),
    layout: asList(card.keywords).includes('Aftermath') ? 'aftermath' : card.layout,
    manaValue: card.cmc ?? front.cmc,
    colours: card.colors ?? front.colors,
    colourIdentity: card.color_identity,
    image: pictureOf(card) ?? pictureOf(front),
    backImage: pictureOf(back),
    smallImage: pictureOf(card, 'small') ?? pictureOf(front, 'small'),
    url: card.scryfall_uri,
    set: card.set,
    collectorNumber: card.collector_number,
    id: /token|emblem/.test(String(card.layout)) ? card.id : undefined,
    prices: { usd: usd ?? usdFoil, eur: eur ?? eurFoil, tix, date: new Date().toISOString().slice(0, 10) },
    tokens: tokensOf(card),
    legalities: formats
      ? Object.fromEntries(['commander', 'modern', ...formats].map((key) => [key, legalities[key]]))
      : legalities,
    isGameChanger: card.game_changer,
  });
}
