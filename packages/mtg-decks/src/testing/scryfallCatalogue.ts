import { faceNames, nameKey } from '../core/cards/cardName';
import type { ScryfallCard } from './scryfallCard';

export interface Answer {
  status: number;
  body: unknown;
}

type Identifier = Record<string, unknown>;

export function errorAnswer(status: number, code: string, more?: object): Answer {
  return { status, body: { object: 'error', status, code, details: code.replace('_', ' '), ...more } };
}

function isWellFormed({ id, name, set, collector_number: number }: Identifier): boolean {
  if (id !== undefined) return /^[\da-f-]{36}$/.test(String(id));
  return (typeof name === 'string' && name !== '') || (typeof set === 'string' && typeof number === 'string');
}

function matches(card: ScryfallCard, { id, name, set, collector_number: number }: Identifier): boolean {
  if (id) return card.id === id;
  if (set && card.set !== set) return false;
  if (number) return card.collector_number === number;
  const faces = faceNames(card.name);
  return (faces.length > 2 ? [card.name] : faces).map(nameKey).includes(nameKey(String(name)));
}

/** `POST /cards/collection`. Joined names miss, and the cards come back out of order. */
export function answerCollection(cards: ScryfallCard[], identifiers: Identifier[] = []): Answer {
  if (identifiers.length < 1 || identifiers.length > 75 || !identifiers.every(isWellFormed)) {
    return errorAnswer(400, 'bad_request');
  }
  const found = identifiers.map((identifier) => cards.find((card) => matches(card, identifier)));
  const misses = identifiers.filter((_, index) => !found[index]);
  return { status: 200, body: { object: 'list', not_found: misses, data: found.filter(Boolean).reverse() } };
}

/** One letter missing, added or changed, or two swapped. */
function isTypoOf(typed: string, name: string): boolean {
  const shortened = (text: string): string[] => [
    text,
    ...[...text].map((_, index) => text.slice(0, index) + text.slice(index + 1)),
  ];
  const forms = new Set(shortened(typed));
  return shortened(name).some((form) => forms.has(form));
}

/** `GET /cards/named`. A fuzzy name may be partial or hold a typo, but must fit one card alone. */
export function answerNamed(cards: ScryfallCard[], query: URLSearchParams): Answer {
  const typed = nameKey(query.get('exact') ?? query.get('fuzzy') ?? '');
  if (!typed) return errorAnswer(400, 'bad_request');
  const exact =
    cards.find(({ name }) => nameKey(name) === typed) ??
    cards.find(({ name }) => faceNames(name).map(nameKey).includes(typed));
  if (exact) return { status: 200, body: exact };

  const isNear = ({ name }: ScryfallCard): boolean =>
    faceNames(name)
      .map(nameKey)
      .some((face) => face.includes(typed) || isTypoOf(typed, face));
  const near = query.has('fuzzy') ? cards.filter(isNear) : [];
  const count = new Set(near.map(({ name }) => name)).size;
  if (count === 1) return { status: 200, body: near[0] };
  return errorAnswer(404, 'not_found', count > 1 ? { type: 'ambiguous' } : {});
}
