import type { Card, CardPrices } from './card';
import { asLetters, asList, asNumber, asObject, asText, defined } from './loose';

const TEXT_FIELDS = ['stats', 'layout', 'image', 'backImage', 'smallImage', 'set', 'collectorNumber', 'id'];
const LETTER_FIELDS = ['producedMana', 'colours', 'colourIdentity'];

function readPrices(value: unknown): CardPrices | undefined {
  const { usd, eur, tix, date } = asObject(value);
  const amounts = defined({ usd: asNumber(usd), eur: asNumber(eur), tix: asNumber(tix) });
  return Object.keys(amounts).length > 0 ? defined({ ...amounts, date: asText(date) }) : undefined;
}

/** Makes a safe `Card` of data that claims to be one, keeping the fields that are sound. */
export function readCard(value: unknown): Card | undefined {
  const data = asObject(value);
  const name = asText(data.name);
  if (!name) return undefined;
  const tokens = asList(data.tokens).flatMap((token) => readCard({ ...asObject(token), tokens: [] }) ?? []);
  const legalities = Object.entries(asObject(data.legalities)).filter(([, status]) => asText(status));
  return defined({
    name,
    manaCost: asText(data.manaCost) ?? '',
    typeLine: asText(data.typeLine) ?? '',
    ...Object.fromEntries(LETTER_FIELDS.map((field) => [field, asLetters(data[field])])),
    ...Object.fromEntries(TEXT_FIELDS.map((field) => [field, asText(data[field])])),
    oracleText: typeof data.oracleText === 'string' ? data.oracleText : undefined,
    isGameChanger: typeof data.isGameChanger === 'boolean' ? data.isGameChanger : undefined,
    manaValue: asNumber(data.manaValue),
    url: asText(data.url)?.match(/^https?:\/\/.*/)?.[0],
    prices: readPrices(data.prices),
    tokens: tokens.length > 0 ? tokens : undefined,
    legalities: legalities.length > 0 ? (Object.fromEntries(legalities) as Card['legalities']) : undefined,
  });
}
