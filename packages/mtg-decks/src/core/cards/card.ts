/** What is known of a card. Text is in Scryfall's notation, with the faces' values joined by ` // `. */
export interface Card {
  name: string;
  /** `{1}{R}`, or empty when there is no cost. */
  manaCost: string;
  typeLine: string;
  /** The mana that it can make, as letters: `['R', 'C']`. */
  producedMana?: string[];
  /** The rules. Here the faces are joined by `\n//\n`. It is empty for a card that has none. */
  oracleText?: string;
  /** Power and toughness (`2/2`), loyalty or defence. */
  stats?: string;
  /** Scryfall's layout, or `aftermath`. @default guessed from the costs and types */
  layout?: string;
  /** @default worked out from the cost */
  manaValue?: number;
  /** @default the colours of the cost */
  colours?: string[];
  /** @default the colours of the cost and rules */
  colourIdentity?: string[];
  /** The address of the picture. A card with none is looked up, and drawn meanwhile. */
  image?: string;
  backImage?: string;
  /** Scryfall's version of `image` that is 146 pixels wide. */
  smallImage?: string;
  /** The card's page on Scryfall. */
  url?: string;
  /** The printing that is pictured: a lower-case set code, and the card's number in that set. */
  set?: string;
  collectorNumber?: string;
  /** Scryfall's id, which only tokens keep. */
  id?: string;
  prices?: CardPrices;
  /** The tokens and emblems that it makes. One with no picture is looked up by its `id`. */
  tokens?: Card[];
  /** By format, such as `{ modern: 'banned' }`. */
  legalities?: Record<string, string>;
  /** Whether it is on Commander's list of Game Changers. @default not known */
  isGameChanger?: boolean;
}

export interface CardPrices {
  usd?: number;
  eur?: number;
  tix?: number;
  /** When they were fetched: `2026-12-25`. */
  date?: string;
}

/** A card to find. The printing is a preference, and the name decides. */
export interface CardRequest {
  name: string;
  set?: string;
  collectorNumber?: string;
  /** Scryfall's id, which wins over the rest. */
  id?: string;
}

export interface LookUpOptions {
  /** Takes each answer as soon as it is known, so that it shows early and survives a later failure. */
  onAnswer?: (request: CardRequest, card: Card | null) => void;
  /** Someone asked to try again after a failure. */
  isRetry?: boolean;
}

/**
 * Finds cards: an answer for each request, in order, with `null` for no such card. Rejects on failure, with an
 * error that may have a `retryAt`: the time, as from `Date.now()`, until which a retry will wait.
 */
export type CardSource = (requests: CardRequest[], options?: LookUpOptions) => Promise<(Card | null)[]>;
