import { frontName } from '../cards/cardName';
import { canMulligan, dealHand, locate, priceOfKeeping, shuffled } from './game';
import type { CardCounter, Game, Identity, Piece, Side, Tally, Zone } from './game';

export type Destination = Zone | 'bottom';

export interface Transfer {
  kind: 'move';
  id: number;
  to: Destination;
  /** How it enters the battlefield. */
  side?: Side;
  isTapped?: boolean;
  loyalty?: number;
  /** It was searched for, so the rest of the library is shuffled. */
  seed?: number;
}

/** A move brings its own seed, so that the same moves always give the same game. */
export type Move =
  | Transfer
  | { kind: 'keep' | 'draw' | 'nextTurn' | 'untapAll' }
  | { kind: 'mulligan' | 'shuffle'; seed: number }
  | { kind: 'tap'; id: number }
  | { kind: 'turnOver'; id: number; side: Side }
  | { kind: 'counter'; id: number; counter: CardCounter; by: number }
  | { kind: 'tally'; tally: Tally; by: number }
  | { kind: 'token'; card: Identity };

const ARRIVALS: Record<Destination, string> = {
  library: 'on top of the library',
  bottom: 'on the bottom of the library',
  hand: 'into your hand',
  battlefield: 'onto the battlefield',
  graveyard: 'into the graveyard',
  exile: 'into exile',
  command: 'into the command zone',
  sideboard: 'into the sideboard',
};

const nameOf = ({ card }: Piece): string => frontName(card.name);

function withZones(game: Game, zones: Partial<Game['zones']>, news: string): Game {
  return { ...game, zones: { ...game.zones, ...zones }, news };
}

function transfer(game: Game, { id, to, side, isTapped, loyalty, seed }: Transfer): Game {
  const found = locate(game, id);
  const zone = to === 'bottom' ? 'library' : to;
  if (!found || (found.zone === zone && zone !== 'library')) return game;

  const { card, isToken, casts } = found.piece;
  const zones = { ...game.zones, [found.zone]: game.zones[found.zone].filter((piece) => piece.id !== id) };
  if (isToken) return withZones(game, zones, `The ${nameOf(found.piece)} token is gone.`);
  if (seed !== undefined) zones.library = shuffled(zones.library, seed);

  // A card that changes zone forgets its counters and which way it lay.
  const piece: Piece = { id, card, casts };
  if (to === 'battlefield') {
    Object.assign(piece, { side, isTapped, counters: loyalty ? { Loyalty: loyalty } : undefined });
    if (found.zone === 'command' && casts !== undefined) piece.casts = casts + 1;
  }
  zones[zone] = to === 'library' ? [piece, ...zones[zone]] : [...zones[zone], piece];
  const news = `${seed === undefined ? 'Put' : 'Shuffled, and put'} ${nameOf(piece)} ${ARRIVALS[to]}.`;
  return withZones(game, zones, news);
}

function draw(game: Game): Game {
  const [top, ...library] = game.zones.library;
  if (!top) return { ...game, news: 'The library is empty.' };
  return withZones(game, { library, hand: [...game.zones.hand, top] }, `Drew ${nameOf(top)}.`);
}

function untapAll(game: Game): Game {
  const battlefield = game.zones.battlefield.map((piece) => ({ ...piece, isTapped: false }));
  return withZones(game, { battlefield }, 'Untapped everything.');
}

function alter(game: Game, id: number, change: (piece: Piece) => [Partial<Piece>, news: string]): Game {
  const { battlefield } = game.zones;
  const old = battlefield.find((piece) => piece.id === id);
  if (!old) return game;
  const [changes, news] = change(old);
  const altered = battlefield.map((piece) => (piece === old ? { ...old, ...changes } : piece));
  return withZones(game, { battlefield: altered }, `${nameOf(old)}: ${news}.`);
}

function owing(game: Game, toBottom: number): Game {
  return toBottom > 0
    ? { ...game, toBottom }
    : { ...game, toBottom, turn: 1, news: `Kept ${game.zones.hand.length}.` };
}

function playOpening(game: Game, move: Move): Game {
  const { hand, library } = game.zones;
  if (game.toBottom > 0) {
    const isPayment = move.kind === 'move' && move.to === 'bottom' && hand.some(({ id }) => id === move.id);
    return isPayment ? owing(transfer(game, move), game.toBottom - 1) : game;
  }
  if (move.kind === 'keep') return owing(game, priceOfKeeping(game));
  if (move.kind !== 'mulligan' || !canMulligan(game)) return game;
  return {
    ...withZones(game, dealHand([...hand, ...library], move.seed), ''),
    mulligans: game.mulligans + 1,
  };
}

/** The game after a move, or the very same game if the move cannot be made. It knows no card's rules. */
export function play(game: Game, move: Move): Game {
  if (move.kind === 'tally') {
    const { tally, by } = move;
    const count = Math.max(
      game.tallies[tally] + by,
      tally === 'Life' || tally === 'Opponent' ? -Infinity : 0,
    );
    if (count === game.tallies[tally]) return game;
    return { ...game, tallies: { ...game.tallies, [tally]: count }, news: `${tally}: ${count}.` };
  }
  if (game.turn === 0) return playOpening(game, move);

  switch (move.kind) {
    case 'move':
      return transfer(game, move);
    case 'draw':
      return draw(game);
    case 'untapAll':
      return untapAll(game);
    case 'nextTurn':
      return { ...draw(untapAll(game)), turn: game.turn + 1 };
    case 'shuffle':
      return withZones(game, { library: shuffled(game.zones.library, move.seed) }, 'Shuffled the library.');
    case 'tap':
      return alter(game, move.id, ({ isTapped }) => [
        { isTapped: !isTapped },
        isTapped ? 'untapped' : 'tapped',
      ]);
    case 'turnOver':
      return alter(game, move.id, () => [{ side: move.side }, 'turned over']);
    case 'counter':
      if (move.by < 0 && !locate(game, move.id)?.piece.counters?.[move.counter]) return game;
      return alter(game, move.id, ({ counters }) => {
        const count = Math.max(0, (counters?.[move.counter] ?? 0) + move.by);
        return [{ counters: { ...counters, [move.counter]: count } }, `${move.counter} counters, ${count}`];
      });
    case 'token': {
      const token = { id: game.nextId, card: move.card, isToken: true };
      const battlefield = [...game.zones.battlefield, token];
      return { ...withZones(game, { battlefield }, `Made a token: ${nameOf(token)}.`), nextId: token.id + 1 };
    }
    default:
      return game;
  }
}
