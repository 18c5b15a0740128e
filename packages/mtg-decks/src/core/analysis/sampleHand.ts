import { OPENING_HAND } from './drawOdds';

/** Cards are numbered by their place in the unshuffled library. */
export interface Game {
  hand: number[];
  /** Top first. */
  library: number[];
  mulligans: number;
  isKept: boolean;
  /** How many cards must still go to the bottom, once the hand is kept. */
  toBottom: number;
  draws: number;
}

function shuffled(size: number, random: () => number): number[] {
  const cards: number[] = [];
  for (let card = 0; card < size; card += 1) {
    const place = Math.floor(random() * (card + 1));
    cards.push(cards[place] ?? card);
    cards[place] = card;
  }
  return cards;
}

export function deal(size: number, random: () => number): Game {
  const library = shuffled(size, random);
  return {
    hand: library.splice(0, OPENING_HAND),
    library,
    mulligans: 0,
    isKept: false,
    toBottom: 0,
    draws: 0,
  };
}

export function canMulligan({ isKept, mulligans, hand }: Game): boolean {
  return !isKept && mulligans < hand.length;
}

/** The London mulligan: seven new cards each time, and the price is paid on keeping. */
export function mulligan(game: Game, random: () => number): Game {
  if (!canMulligan(game)) return game;
  return { ...deal(game.hand.length + game.library.length, random), mulligans: game.mulligans + 1 };
}

export function keep(game: Game): Game {
  return game.isKept ? game : { ...game, isKept: true, toBottom: game.mulligans };
}

export function putOnBottom(game: Game, card: number): Game {
  if (game.toBottom === 0 || !game.hand.includes(card)) return game;
  const hand = game.hand.filter((held) => held !== card);
  return { ...game, hand, library: [...game.library, card], toBottom: game.toBottom - 1 };
}

/** Drawing keeps the hand, so after a mulligan it first asks for the cards that are owed. */
export function draw(game: Game): Game {
  const kept = keep(game);
  const [top, ...library] = kept.library;
  if (kept.toBottom > 0 || top === undefined) return kept;
  return { ...kept, hand: [...kept.hand, top], library, draws: kept.draws + 1 };
}
