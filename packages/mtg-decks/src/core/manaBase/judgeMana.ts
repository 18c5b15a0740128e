import { groupBy } from '@site/primitives/core';
import type { DeckCard } from '../analysis/deckCard';
import type { Card } from '../cards/card';
import { facesOf, frontOf, layoutOf } from '../cards/cardFacts';
import { isPlayableAsLand } from '../cards/cardRules';
import { countCards, onBoard } from '../decklist/decklist';
import { MANA_TYPES, type ManaType } from '../mana/colours';
import { symbolsIn, valueOfCost } from '../mana/manaCost';
import { methodFor, sourcesNeeded, type Method } from './karsten';
import { judgeLandCount, type LandCount } from './landCount';
import { countSources, sourcesIn } from './sources';

/** What one cost asks of one colour, or of either half of a hybrid symbol. */
export interface Demand {
  deckCard: DeckCard;
  cost: string;
  mana: ManaType[];
  /** The turn on which it is on curve. */
  turn: number;
  needs: number;
  /** The sources that are in time for it. */
  has: number;
}

export interface ColourVerdict {
  mana: ManaType;
  /** The cost that needs the most sources, of those that are short if any is. */
  greediest: Demand;
  /** Copies of the spells that need the colour, and of those that are short of it. */
  spells: number;
  short: number;
  /** A colour is `short` when over a quarter of its spells are, and `stretched` when fewer are. */
  verdict: 'enough' | 'stretched' | 'short';
}

export interface ManaVerdict {
  method: Pick<Method, 'cards' | 'lands'>;
  colours: ColourVerdict[];
  /** Each card that is short of a colour, by its worst, the hardest first. */
  hardest: Demand[];
  landCount: LandCount;
  /** Lands that neither make nor find mana, as far as is known. */
  idleLands: DeckCard[];
}

const SMALLEST_LIBRARY = 39;
const LARGEST_LIBRARY = 250;
const MOST_UNKNOWN = 0.05;
const VALUE_OF_X = 2;

/** Each half of a split card is cast for its own cost. Any other card is judged by its front. */
function costsOf(card: Card): string[] {
  return (layoutOf(card) === 'split' ? facesOf(card) : [frontOf(card)]).map(({ manaCost }) => manaCost);
}

/** A cost's turn, and its symbols by the mana that pays them. Life pays for Phyrexian mana, and anything for {2/W}. */
function readCost(cost: string): { turn: number; groups: [mana: ManaType[], symbols: number][] } {
  const paid = cost.replace(/\{[^{}]*\/P\}/g, '').replaceAll('{X}', `{${VALUE_OF_X}}`);
  const coloured = symbolsIn(paid).filter((symbol) => /^[WUBRGC](\/[WUBRG])?$/.test(symbol));
  const groups = [...groupBy(coloured, (symbol) => [symbol])];
  return {
    turn: Math.ceil(valueOfCost(paid)),
    groups: groups.map(([symbol, all]) => [symbol.split('/') as ManaType[], all.length]),
  };
}

/** Less than a whole source is within the method's own roughness. */
const isShort = ({ has, needs }: Demand): boolean => needs - has >= 1;

const copiesOf = (demands: Demand[]): number => countCards([...new Set(demands.map((one) => one.deckCard))]);

function judgeColour(mana: ManaType, all: Demand[]): ColourVerdict | [] {
  const demands = all.filter((demand) => demand.mana.join() === mana);
  const [greediest] = demands.toSorted(
    (a, b) => Number(isShort(b)) - Number(isShort(a)) || b.needs - a.needs,
  );
  if (!greediest) return [];
  const [spells, short] = [copiesOf(demands), copiesOf(demands.filter(isShort))];
  const verdict = short === 0 ? 'enough' : short > spells / 4 ? 'short' : 'stretched';
  return { mana, greediest, spells, short, verdict };
}

/** A deck's mana by Frank Karsten's methods, or else the reason why they cannot be applied. */
export function judgeMana(cards: readonly DeckCard[]): ManaVerdict | string {
  const [library, played] = [onBoard(cards, 'main'), onBoard(cards, 'commander', 'main')];
  const size = countCards(library);
  if (size < SMALLEST_LIBRARY || size > LARGEST_LIBRARY) return 'the method is for decks of 40 to 250 cards';
  if (countCards(played.filter(({ card }) => !card.typeLine)) > size * MOST_UNKNOWN)
    return 'too many cards have no data';

  const method = methodFor(size, played.length > library.length);
  const sources = sourcesIn(library);
  const lands = countCards(library.filter(({ card }) => isPlayableAsLand(card)));

  function demandsOf(deckCard: DeckCard, cost: string): Demand[] {
    const { turn, groups } = readCost(cost);
    const forGold = groups.length > 1 ? 1 : 0;
    return groups.map(([mana, symbols]) => {
      const needs = sourcesNeeded(method, size, symbols, turn) + forGold;
      const has = countSources(sources, mana, turn).total;
      // The table takes the lands as drawn, so if all of them make the colour, nothing more can be asked.
      return { deckCard, cost, mana, turn, has, needs: Math.min(needs, lands || needs) };
    });
  }

  const demands = played.flatMap((one) => costsOf(one.card).flatMap((cost) => demandsOf(one, cost)));
  const short = demands.filter(isShort).sort((a, b) => a.has / a.needs - b.has / b.needs);
  return {
    method,
    colours: MANA_TYPES.flatMap((mana) => judgeColour(mana, demands)),
    hardest: short.filter((one) => one === short.find(({ deckCard }) => deckCard === one.deckCard)),
    landCount: judgeLandCount(cards, method),
    idleLands: sources.flatMap(({ deckCard, makes, finds, cost }) =>
      cost === undefined && makes.length + finds.length === 0 ? deckCard : [],
    ),
  };
}
